import { Concierge } from './concierge.js';

console.log(await new Concierge().handle(process.argv[2]));
