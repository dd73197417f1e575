from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, ModelCallLimitMiddleware
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver

from counsel.settings import Settings
from counsel.tools import make_tools

POLICY = "You answer card disputes for a hotel group. Contest only when the records show the guest stayed."


def build(settings: Settings):
    return create_agent(
        ChatOpenAI(model="gpt-4.1", api_key=settings.openai_api_key),
        tools=make_tools(settings),
        system_prompt=POLICY,
        middleware=[
            HumanInTheLoopMiddleware(interrupt_on={"contest": True, "concede": True}),
            ModelCallLimitMiddleware(thread_limit=settings.model_calls, exit_behavior="error"),
        ],
        checkpointer=InMemorySaver(),
    )
