import sys

from langchain_core.messages import HumanMessage
from langgraph.types import Command

from attendance.flow import OutOfCalls, flow


def check(group):
    thread = {'configurable': {'thread_id': group}}
    state = flow.invoke({'messages': [HumanMessage(f'Account for {group}.')], 'model_calls': 0}, thread)
    while waiting := state.get('__interrupt__'):
        decisions = {item.id: input(f'{item.value} [y/N] ').lower() == 'y' for item in waiting}
        state = flow.invoke(Command(resume=decisions), thread)
    return state['messages'][-1].text


if __name__ == '__main__':
    try:
        print(check(sys.argv[1]))
    except OutOfCalls as stop:
        sys.exit(f'Not finished, check the register by hand: {stop}')
