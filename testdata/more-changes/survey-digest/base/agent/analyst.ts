import { openai } from '@ai-sdk/openai';
import { stepCountIs, ToolLoopAgent } from 'ai';
import { postDigest, readResponses } from './hub.js';
import { tally } from './tally.js';

const METHOD = 'You summarise surveys. Count with a script, and never guess a percentage.';

export function createAnalyst() {
  return new ToolLoopAgent({
    model: openai('gpt-4.1'),
    instructions: METHOD,
    tools: { read_responses: readResponses, tally, post_digest: postDigest },
    stopWhen: stepCountIs(15),
  });
}
