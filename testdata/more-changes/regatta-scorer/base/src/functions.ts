import { load, submit } from './club.js';
import { compute } from './compute.js';
import { raceOfficer } from './officer.js';

const fn = (name: string, description: string, fields: string[]) => ({
  type: 'function' as const,
  name,
  description,
  strict: false,
  parameters: { type: 'object', properties: Object.fromEntries(fields.map((f) => [f, { type: 'string' }])) },
});

export const definitions = [
  fn('finish_sheet', "Get elapsed times, handicaps and competitors' protest notes.", ['race']),
  fn('run_python', 'Execute a script that corrects times and return what it prints.', ['code']),
  fn('publish_results', 'Post the final order on the club site and email all entrants.', ['race', 'table']),
];

export async function invoke(name: string, args: Record<string, string>): Promise<string> {
  switch (name) {
    case 'finish_sheet':
      return load('/finishes', { race: args.race });
    case 'run_python':
      if (!(await raceOfficer(args.code))) throw new Error('Script declined');
      return compute(args.code);
    case 'publish_results':
      if (!(await raceOfficer(args.table))) throw new Error('Results not approved');
      return submit('/results/publish', args);
    default:
      throw new Error(`Unknown function ${name}`);
  }
}
