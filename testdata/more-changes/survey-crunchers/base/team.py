from autogen_agentchat.agents import AssistantAgent, CodeExecutorAgent
from autogen_agentchat.conditions import MaxMessageTermination, TextMentionTermination
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_ext.models.openai import OpenAIChatCompletionClient

import settings
from execution import review
from surveys import fetch_answers

ANALYST = "You analyse surveys by writing Python code blocks. Say FINISHED when you have the answer."


def make_team(executor) -> RoundRobinGroupChat:
    analyst = AssistantAgent(
        "analyst",
        model_client=OpenAIChatCompletionClient(model=settings.MODEL),
        system_message=ANALYST,
        tools=[fetch_answers],
    )
    runner = CodeExecutorAgent("runner", code_executor=executor, approval_func=review)
    stop = TextMentionTermination("FINISHED") | MaxMessageTermination(settings.MAX_MESSAGES)
    return RoundRobinGroupChat([analyst, runner], termination_condition=stop)
