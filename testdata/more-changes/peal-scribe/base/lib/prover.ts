import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const exec = promisify(execFile);
const CONTAINER = ['run', '--rm', '--network', 'none', '--memory', '512m', '--cpus', '1', 'node:22-alpine'];

export async function prove(program: string): Promise<string> {
    const { stdout } = await exec('docker', [...CONTAINER, 'node', '-e', program], { timeout: 60_000 });
    return stdout;
}
