import sys

from strands import Agent
from strands.models.anthropic import AnthropicModel

from .desk import LeaverDesk
from .hooks import CallBudget, SignOff
from .hris import Hris
from .settings import Settings

ROLE = 'You offboard employees. Work out final pay from the record, and end with a checklist of what is left.'


def main():
    settings = Settings()
    instruction = ' '.join(sys.argv[1:])
    desk = LeaverDesk(Hris(), settings.letters_dir)
    agent = Agent(
        model=AnthropicModel(model_id=settings.model_id, max_tokens=3000),
        system_prompt=ROLE,
        tools=desk.tools(),
        hooks=[CallBudget(settings.max_model_calls), SignOff('submit_final_pay')],
        callback_handler=None,
    )
    print(agent(instruction))


if __name__ == '__main__':
    main()
