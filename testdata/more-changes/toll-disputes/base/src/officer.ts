import { stdin, stdout } from 'node:process';
import * as readline from 'node:readline/promises';

export async function officerConfirms(summary: string): Promise<boolean> {
  const rl = readline.createInterface({ input: stdin, output: stdout });
  const reply = await rl.question(`${summary}\nGo ahead? (yes/no) `);
  rl.close();
  return /^y(es)?$/i.test(reply.trim());
}
