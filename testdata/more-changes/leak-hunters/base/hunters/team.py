from autogen_agentchat.agents import ApprovalRequest, ApprovalResponse, AssistantAgent, CodeExecutorAgent
from autogen_agentchat.conditions import MaxMessageTermination, TextMentionTermination
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_core.tools import FunctionTool
from autogen_ext.models.openai import OpenAIChatCompletionClient

from . import telemetry

TOOLS = [
    FunctionTool(telemetry.night_flow, description="Litres per second between 02:00 and 04:00, per day, as CSV."),
    FunctionTool(telemetry.complaints, description="Recent customer calls about low pressure or wet pavements."),
]


def engineer_review(request: ApprovalRequest) -> ApprovalResponse:
    ok = input(f"{request.code}\nExecute? [y/N] ").strip() == "y"
    return ApprovalResponse(approved=ok, reason="Decided by the engineer")


def assemble(settings, executor):
    client = OpenAIChatCompletionClient(model=settings.model)
    analyst = AssistantAgent(
        "analyst",
        client,
        tools=TOOLS,
        system_message="Find step changes in night flow. Put calculations in a python code block.",
    )
    runner = CodeExecutorAgent("runner", code_executor=executor, approval_func=engineer_review)
    reviewer = AssistantAgent("reviewer", client, system_message="Challenge the analyst. Say AGREED when convinced.")
    stop = TextMentionTermination("AGREED") | MaxMessageTermination(settings.message_limit)
    return RoundRobinGroupChat([analyst, runner, reviewer], termination_condition=stop)
