import fs from 'node:fs/promises';
import path from 'node:path';

const ROOT = path.resolve('locales');

export function locate(file: string): string {
  const full = path.resolve(ROOT, file);
  if (!full.startsWith(ROOT + path.sep)) throw new Error(`${file} is not in locales/`);
  return full;
}

export async function load(file: string): Promise<string> {
  return fs.readFile(locate(file), 'utf8');
}

export async function save(file: string, json: string): Promise<string> {
  await fs.writeFile(locate(file), json);
  return `Wrote ${file}`;
}
