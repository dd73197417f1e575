import { Reviewer } from './reviewer.js';

console.log(await new Reviewer().review(process.argv.slice(2).join(' ')));
