from smolagents import CodeAgent, OpenAIServerModel

from windyield.options import Options
from windyield.sources import PowerCurve, WindRecord

METHOD = "Shear speeds to hub height with a 0.14 exponent and take off 12% for losses."


def estimate(site: str, options: Options) -> str:
    with CodeAgent(
        tools=[WindRecord(), PowerCurve()],
        model=OpenAIServerModel(model_id=options.model_id),
        instructions=METHOD,
        additional_authorized_imports=["bisect"],
        executor_type=options.executor,
        max_steps=options.step_budget,
        return_full_result=True,
    ) as agent:
        run = agent.run(site)
    if run.state != "success":
        raise RuntimeError(f"no estimate: {run.state}")
    return str(run.output)
