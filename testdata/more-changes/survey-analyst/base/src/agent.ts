import { anthropic } from '@ai-sdk/anthropic';
import { ToolLoopAgent, stepCountIs } from 'ai';
import { toolkit } from './toolkit.js';

const brief = 'You analyse surveys. Always give the sample size.';

export async function analyse(question: string) {
  const analyst = new ToolLoopAgent({
    model: anthropic('claude-sonnet-4-6'),
    instructions: brief,
    tools: toolkit,
    stopWhen: stepCountIs(15),
  });
  return (await analyst.generate({ prompt: question })).text;
}
