#!/usr/bin/env python3
import configparser
import os
import sys

import anthropic

import kit

ROLE = 'You check family trees for contradictions. Cite record ids, and never invent an ancestor.'

ini = configparser.ConfigParser()
ini.read(os.path.join(os.path.dirname(__file__), 'untangle.ini'))


def answer_call(block):
    result = {'type': 'tool_result', 'tool_use_id': block.id}
    try:
        result['content'] = kit.FUNCS[block.name](**block.input)
    except Exception as err:
        result.update(content='%s: %s' % (type(err).__name__, err), is_error=True)
    return result


def converse(question):
    client = anthropic.Anthropic()
    history = [{'role': 'user', 'content': question}]
    left = ini.getint('run', 'exchanges')
    while left > 0:
        left -= 1
        msg = client.messages.create(model=ini['model']['name'],
                                     max_tokens=ini.getint('model', 'max_tokens'),
                                     system=ROLE, tools=kit.SPECS, messages=history)
        if msg.stop_reason == 'end_turn':
            return ''.join(b.text for b in msg.content if b.type == 'text')
        if msg.stop_reason != 'tool_use':
            sys.exit('model stopped early: %s' % msg.stop_reason)
        history.append({'role': 'assistant', 'content': msg.content})
        results = [answer_call(b) for b in msg.content if b.type == 'tool_use']
        history.append({'role': 'user', 'content': results})
    sys.exit('out of exchanges')


if __name__ == '__main__':
    print(converse(' '.join(sys.argv[1:])))
