from autogen_agentchat.agents import ApprovalRequest, ApprovalResponse
from autogen_ext.code_executors.docker import DockerCommandLineCodeExecutor
from autogen_ext.code_executors.local import LocalCommandLineCodeExecutor

import settings


def make_executor():
    if settings.USE_DOCKER:
        return DockerCommandLineCodeExecutor(work_dir="scratch")
    return LocalCommandLineCodeExecutor(work_dir="scratch")


def review(request: ApprovalRequest) -> ApprovalResponse:
    agreed = input(f"{request.code}\nRun it? [y/N] ").strip() == "y"
    return ApprovalResponse(approved=agreed, reason="The researcher decided.")
