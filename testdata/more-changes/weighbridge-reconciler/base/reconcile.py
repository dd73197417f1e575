import sys
from pathlib import Path

from bridge.reconciler import Reconciler
from bridge.toolkit import Toolkit

if __name__ == "__main__":
    print(Reconciler(Toolkit()).handle(Path(sys.argv[1]).read_text()))
