import { programmer } from './mastra/agent.js';
import settings from './settings.json' with { type: 'json' };

const brief = process.argv.slice(2).join(' ');
const result = await programmer.generate(brief, { maxSteps: settings.maxSteps });

if (result.error) throw result.error;
if (result.finishReason !== 'stop') throw new Error(`No schedule: ${result.finishReason}`);
console.log(result.text);
