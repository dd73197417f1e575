import { createInterface } from 'node:readline/promises';

export async function ask(question: string): Promise<boolean> {
  const rl = createInterface({ input: process.stdin, output: process.stderr });
  const reply = await rl.question(`${question} [y/N] `);
  rl.close();
  return /^y(es)?$/i.test(reply);
}
