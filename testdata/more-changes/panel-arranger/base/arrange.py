import sys

from langchain_core.messages import HumanMessage
from langgraph.types import Command

from panel.flow import assemble


def arrange(wish):
    app = assemble()
    thread = {'configurable': {'thread_id': 'terminal'}}
    outcome = app.invoke({'messages': [HumanMessage(wish)], 'calls_made': 0}, thread)
    while pauses := outcome.get('__interrupt__'):
        typed = input(f'{pauses[0].value} [send/skip] ').strip() or 'skip'
        outcome = app.invoke(Command(resume=typed), thread)
    return outcome['messages'][-1].text


if __name__ == '__main__':
    print(arrange(' '.join(sys.argv[1:])))
