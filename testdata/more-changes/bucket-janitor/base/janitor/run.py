import sys

from strands import Agent

from janitor.hooks import CallBudget, Consent
from janitor.storage import delete_object, list_objects, read_notes

BRIEF = "You tidy object storage. When in doubt, keep the file."


def main(request: str) -> None:
    agent = Agent(
        system_prompt=BRIEF,
        tools=[list_objects, read_notes, delete_object],
        hooks=[Consent(guarded=["delete_object"]), CallBudget()],
    )
    agent(request)


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]))
