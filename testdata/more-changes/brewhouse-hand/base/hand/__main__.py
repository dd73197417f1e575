import asyncio
import sys

from hand import ini
from hand.brain import think


async def main():
    async with asyncio.timeout(ini.getint("agent", "deadline_seconds")):
        print(await think(sys.argv[1]))


try:
    asyncio.run(main())
except TimeoutError:
    sys.exit("Ran out of time; check the tanks yourself.")
