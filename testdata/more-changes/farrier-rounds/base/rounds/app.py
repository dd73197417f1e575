import asyncio
import sys

from agno.run.base import RunStatus
from rich.prompt import Confirm

from rounds.planner import make_planner

DEADLINE_SECONDS = 600


async def plan(request: str) -> str:
    planner = make_planner()
    run = await planner.arun(request)
    while run.is_paused:
        for call in run.tools_requiring_confirmation:
            call.confirmed = Confirm.ask(f"{call.tool_name} {call.tool_args}", default=False)
        run = await planner.acontinue_run(run_response=run)
    if run.status == RunStatus.error:
        raise RuntimeError(run.content)
    return run.content


if __name__ == "__main__":
    work = plan(" ".join(sys.argv[1:]))
    print(asyncio.run(asyncio.wait_for(work, timeout=DEADLINE_SECONDS)))
