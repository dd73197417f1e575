import { analyse } from './agent.js';

console.log(await analyse(process.argv[2]));
