import httpx
from pydantic_ai import FunctionToolset, ModelRetry, RunContext

reads = FunctionToolset(max_retries=2)
writes = FunctionToolset(max_retries=2)


def unwrap(response: httpx.Response) -> dict:
    if response.is_error:
        raise ModelRetry(f'The registry answered {response.status_code}: {response.text}')
    return response.json()


@reads.tool
def latest_schema(ctx: RunContext[httpx.Client], subject: str) -> dict:
    """Fetch the Avro definition that producers use today, with its version. Call this first."""
    return unwrap(ctx.deps.get(f'/subjects/{subject}/versions/latest'))


@reads.tool
def check_draft(ctx: RunContext[httpx.Client], subject: str, avro: str) -> dict:
    """Ask whether existing consumers could read `avro`, a JSON definition. Stores nothing."""
    return unwrap(ctx.deps.post(f'/compatibility/subjects/{subject}/versions/latest', json={'schema': avro}))


@writes.tool
def register_schema(ctx: RunContext[httpx.Client], subject: str, avro: str) -> dict:
    """Publish `avro` as the next version for every producer. Use it after the draft has passed."""
    return unwrap(ctx.deps.post(f'/subjects/{subject}/versions', json={'schema': avro}))
