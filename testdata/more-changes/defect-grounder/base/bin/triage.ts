import {FleetApi} from '../lib/FleetApi.js';
import {Toolbox} from '../lib/Toolbox.js';
import {Triage} from '../lib/Triage.js';

const api = new FleetApi(process.env.FLEET_API!, process.env.FLEET_KEY!);
const triage = new Triage(new Toolbox(api));

console.log(await triage.run(process.argv.slice(2).join(' ')));
