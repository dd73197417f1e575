from e2b_code_interpreter import AsyncSandbox

from .lab import lab
from .registry import Effect, skill


@skill(job="Number on the job tray")
async def read_ticket(job: str) -> str:
    """Get the prescription, frame size and the practice's comments. Always start here."""
    return await lab("GET", f"/jobs/{int(job)}")


@skill(code="Python that prints its answer")
async def calculate(code: str) -> str:
    """Run Python to find decentration, edge thickness and minimum blank diameter."""
    async with await AsyncSandbox.create(timeout=60) as sandbox:
        execution = await sandbox.run_code(code)
    if execution.error:
        raise RuntimeError(execution.error.traceback)
    return "".join(execution.logs.stdout)


@skill(Effect.SPENDS, job="Number on the job tray", blank="Index, coating and diameter")
async def buy_blanks(job: str, blank: str) -> str:
    """Order a pair of lenses on the lab's account. They cannot be returned."""
    return await lab("POST", "/supplier/orders", json={"job": job, "blank": blank})
