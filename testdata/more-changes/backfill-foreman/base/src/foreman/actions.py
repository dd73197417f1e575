from typing import Any

from agents import RunContextWrapper, function_tool

from foreman.airflow import Airflow

Ctx = RunContextWrapper[Airflow]


@function_tool
async def failed_runs(ctx: Ctx, dag_id: str) -> dict[str, Any]:
    """List the dates on which a pipeline did not finish, with the notes people left on them.

    Args:
        dag_id: The pipeline's id in Airflow.
    """
    return await ctx.context.send("GET", f"/dags/{dag_id}/dagRuns", params={"state": "failed"})


@function_tool
async def task_log(ctx: Ctx, dag_id: str, run_id: str, task_id: str) -> dict[str, Any]:
    """Read what one step printed on its first attempt, to learn why it stopped.

    Args:
        dag_id: The pipeline's id in Airflow.
        run_id: A run returned by failed_runs.
        task_id: The step to read.
    """
    return await ctx.context.send("GET", f"/dags/{dag_id}/dagRuns/{run_id}/taskInstances/{task_id}/logs/1")


@function_tool(needs_approval=True)
async def start_backfill(ctx: Ctx, dag_id: str, first: str, last: str) -> dict[str, Any]:
    """Recompute and overwrite the warehouse partitions of a range of days.

    Args:
        dag_id: The pipeline's id in Airflow.
        first: First day, as an ISO timestamp.
        last: Last day, inclusive.
    """
    body = {"dag_id": dag_id, "from_date": first, "to_date": last, "reprocess_behavior": "completed"}
    return await ctx.context.send("POST", "/backfills", json=body)
