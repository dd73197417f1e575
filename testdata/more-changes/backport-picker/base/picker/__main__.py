import asyncio
import sys

from pydantic_ai.exceptions import AgentRunError, UsageLimitExceeded

from .forge import Forge
from .session import handle


async def main(request: str) -> int:
    forge = Forge.from_env()
    try:
        print(await handle(request, forge))
    except UsageLimitExceeded as exc:
        print(f"Out of budget: {exc}", file=sys.stderr)
        return 2
    except AgentRunError as exc:
        print(f"Failed: {exc}", file=sys.stderr)
        return 1
    finally:
        await forge.http.aclose()
    return 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main(" ".join(sys.argv[1:]))))
