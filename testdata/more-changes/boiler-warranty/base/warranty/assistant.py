from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, ModelCallLimitMiddleware
from langgraph.checkpoint.memory import InMemorySaver

from . import tools

POLICY = "You assess boiler warranty claims. Cover lasts seven years if serviced annually."

SIGN_OFF = {
    "ship_part": True,
    "credit_labour": {"allowed_decisions": ["approve", "reject"]},
}


def make_assistant():
    return create_agent(
        "openai:gpt-4.1",
        tools=[tools.open_claim, tools.service_record, tools.ship_part, tools.credit_labour],
        system_prompt=POLICY,
        middleware=[
            ModelCallLimitMiddleware(thread_limit=12, exit_behavior="error"),
            HumanInTheLoopMiddleware(interrupt_on=SIGN_OFF),
        ],
        checkpointer=InMemorySaver(),
    )
