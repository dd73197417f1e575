from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, ModelCallLimitMiddleware
from langgraph.checkpoint.memory import InMemorySaver

from nudger.tools import TOOLS

PROMPT = "You work in credit control. Read the invoices and the replies first. Never chase a disputed invoice."
ASK = {"allowed_decisions": ["approve", "reject"]}


def build_agent():
    return create_agent(
        "openai:gpt-4.1",
        tools=TOOLS,
        system_prompt=PROMPT,
        middleware=[
            ModelCallLimitMiddleware(thread_limit=14, exit_behavior="error"),
            HumanInTheLoopMiddleware(interrupt_on={"retry_card": ASK, "send_reminder": ASK}),
        ],
        checkpointer=InMemorySaver(),
    )
