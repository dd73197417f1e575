import {createInterface} from 'node:readline/promises';
import {buildActions} from './actions.js';
import {FarmApi} from './FarmApi.js';
import {PlanStore} from './PlanStore.js';
import {Shifter} from './Shifter.js';

const terminal = createInterface({input: process.stdin, output: process.stdout});
const ask = async (question: string) => (await terminal.question(`${question} [y/N] `)).trim() === 'y';
const farm = new FarmApi(process.env.FARM_URL!, process.env.FARM_TOKEN!);
const shifter = new Shifter(buildActions(farm, new PlanStore()), ask);

try {
	console.log(await shifter.run(process.argv.slice(2).join(' ')));
} finally {
	terminal.close();
}
