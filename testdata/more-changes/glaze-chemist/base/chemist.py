from smolagents import CodeAgent, OpenAIServerModel

from bench import bench_tools

HOUSE_STYLE = "Work in unity molecular formula. Batches add up to 100. Never suggest lead or barium."


def reformulate(number, problem):
    with CodeAgent(
        tools=bench_tools(),
        model=OpenAIServerModel(model_id="gpt-4.1"),
        instructions=HOUSE_STYLE,
        executor_type="docker",
        max_steps=12,
        return_full_result=True,
    ) as agent:
        run = agent.run(f"Reformulate recipe {number}. The problem: {problem}")
    if run.state != "success":
        raise RuntimeError(f"No recipe was found: {run.state}")
    return str(run.output)
