import os
from pathlib import Path

MODEL = os.getenv("TITRE_MODEL", "openai/gpt-4.1")
REPORTS = Path(os.getenv("TITRE_REPORTS", "reports")).resolve()
MAX_ROUNDS = 15
