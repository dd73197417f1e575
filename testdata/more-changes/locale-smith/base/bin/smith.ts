import { Translator } from '../lib/translator.js';

const job = process.argv.slice(2).join(' ');
console.log(await new Translator().translate(job));
