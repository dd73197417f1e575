import json
import sys

from openai import OpenAI

import fieldwork

MODEL = 'gpt-4.1'
ROUNDS = 20
BRIEF = 'You write borehole logs from drillers\' notes. Depths are in metres. Never invent a layer.'


def perform(call):
    try:
        func = fieldwork.TABLE[call.name]
        return {'result': func(**json.loads(call.arguments))}
    except Exception as e:
        return {'error': '%s: %s' % (type(e).__name__, e)}


def converse(client, request):
    items = [{'role': 'user', 'content': request}]
    left = ROUNDS
    while left > 0:
        left -= 1
        resp = client.responses.create(model=MODEL, instructions=BRIEF, input=items, tools=fieldwork.SPECS)
        calls = [o for o in resp.output if o.type == 'function_call']
        if not calls:
            return resp.output_text
        items += resp.output
        for call in calls:
            outcome = perform(call)
            items.append({'type': 'function_call_output', 'call_id': call.call_id, 'output': json.dumps(outcome)})
    raise SystemExit('log not finished after %d rounds' % ROUNDS)


if __name__ == '__main__':
    print(converse(OpenAI(), ' '.join(sys.argv[1:])))
