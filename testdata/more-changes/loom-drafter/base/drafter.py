import sys

import anthropic

from bench import BENCH
from conf import CONF

ROLE = 'You draft woven cloth for an eight-shaft loom. Do every sum with the calculate tool.'


class Drafter:
    def __init__(self):
        self.client = anthropic.Anthropic()
        self.messages = []

    def think(self):
        return self.client.messages.create(
            model=CONF['model'], max_tokens=8000, system=ROLE, messages=self.messages,
            tools=[spec for _, spec in BENCH.values()])

    def use(self, block):
        result = {'type': 'tool_result', 'tool_use_id': block.id}
        try:
            result['content'] = BENCH[block.name][0](**block.input)
        except Exception as err:
            result.update(content='%s: %s' % (type(err).__name__, err), is_error=True)
        return result

    def draft(self, instruction):
        self.messages.append({'role': 'user', 'content': instruction})
        turns = 0
        while turns < CONF['max_turns']:
            turns += 1
            reply = self.think()
            self.messages.append({'role': 'assistant', 'content': reply.content})
            if reply.stop_reason == 'end_turn':
                return ''.join(b.text for b in reply.content if b.type == 'text')
            if reply.stop_reason != 'tool_use':
                raise RuntimeError('the model stopped early: %s' % reply.stop_reason)
            results = [self.use(b) for b in reply.content if b.type == 'tool_use']
            self.messages.append({'role': 'user', 'content': results})
        raise TimeoutError('no draft after %d turns' % turns)


if __name__ == '__main__':
    print(Drafter().draft(' '.join(sys.argv[1:])))
