import asyncio
import sys

from agents import MaxTurnsExceeded

from .session import consult

try:
    print(asyncio.run(consult(" ".join(sys.argv[1:]))))
except MaxTurnsExceeded:
    sys.exit("Ran out of turns before reaching an answer.")
