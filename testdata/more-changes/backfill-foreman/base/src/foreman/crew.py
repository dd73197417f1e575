from agents import Agent, CodeInterpreterTool

from foreman import actions
from foreman.airflow import Airflow
from foreman.options import Options

INSTRUCTIONS = "You repair gaps in daily pipelines. Find the cause first, then backfill as few days as you can."


def make_foreman(options: Options) -> Agent[Airflow]:
    calculator = CodeInterpreterTool(tool_config={"type": "code_interpreter", "container": {"type": "auto"}})
    return Agent[Airflow](
        name="Foreman",
        model=options.model,
        instructions=INSTRUCTIONS,
        tools=[actions.failed_runs, actions.task_log, actions.start_backfill, calculator],
    )
