import { readFile } from 'node:fs/promises';
import { transcribe } from '../lib/loop.js';

const outcome = await transcribe(await readFile(process.argv[2], 'utf8'));
console.log(outcome.text);
process.exitCode = outcome.kind === 'done' ? 0 : 2;
