import sys

from agno.run.base import RunStatus
from rich.prompt import Confirm

from filler.agent import get_agent

agent = get_agent()
run = agent.run(sys.argv[1])
while run.is_paused:
    for need in run.active_requirements:
        if Confirm.ask(f"{need.tool_execution.tool_name} {need.tool_execution.tool_args}"):
            need.confirm()
        else:
            need.reject()
    run = agent.continue_run(run_id=run.run_id, requirements=run.requirements)
if run.status == RunStatus.error:
    sys.exit(f"Failed: {run.content}")
print(run.content)
