import sys

import anthropic

import actions
from settings import INI

BRIEF = 'You answer information requests for the council. Only state figures you have calculated.'


def outcome_of(block):
    result = {'type': 'tool_result', 'tool_use_id': block.id}
    try:
        result['content'] = actions.perform(block.name, block.input)
    except Exception as exc:
        result.update(content='%s: %s' % (type(exc).__name__, exc), is_error=True)
    return result


def handle(case):
    client = anthropic.Anthropic()
    schemas = [entry['schema'] for entry in actions.REGISTRY.values()]
    history = [{'role': 'user', 'content': 'Answer case %d.' % case}]
    rounds_left = INI.getint('model', 'rounds')
    while rounds_left > 0:
        reply = client.messages.create(model=INI['model']['name'], max_tokens=4000,
                                       system=BRIEF, tools=schemas, messages=history)
        rounds_left -= 1
        if reply.stop_reason == 'end_turn':
            return ''.join(block.text for block in reply.content if block.type == 'text')
        if reply.stop_reason != 'tool_use':
            raise RuntimeError('the model stopped with %s' % reply.stop_reason)
        results = [outcome_of(block) for block in reply.content if block.type == 'tool_use']
        history.append({'role': 'assistant', 'content': reply.content})
        history.append({'role': 'user', 'content': results})
    raise TimeoutError('case %d ran out of rounds' % case)


if __name__ == '__main__':
    print(handle(int(sys.argv[1])))
