import { anthropic } from '@ai-sdk/anthropic';
import { generateText, stepCountIs } from 'ai';
import { config } from './config.js';
import { tools } from './tools.js';

const system = 'You resolve lift-pass complaints. Trust the gate scans over recollections.';
const prompt = process.argv.slice(2).join(' ');

const result = await generateText({
  model: anthropic(config.model),
  system,
  prompt,
  tools,
  stopWhen: stepCountIs(config.steps),
});

if (result.finishReason !== 'stop') throw new Error(`Unfinished: ${result.finishReason}`);
console.log(result.text);
