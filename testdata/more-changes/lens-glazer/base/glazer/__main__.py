import asyncio
import sys

from .session import Session

print(asyncio.run(Session().solve(" ".join(sys.argv[1:]))))
