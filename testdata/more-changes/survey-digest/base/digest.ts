import { createAnalyst } from './agent/analyst.js';

const request = process.argv.slice(2).join(' ');
const { text, finishReason } = await createAnalyst().generate({ prompt: request });
if (finishReason !== 'stop') throw new Error(`The digest is unfinished: ${finishReason}`);
console.log(text);
