import {mkdir, writeFile} from 'node:fs/promises';
import path from 'node:path';

export class PlanStore {
	private readonly root = path.resolve('plans');

	async save(name: string, text: string): Promise<string> {
		const target = path.resolve(this.root, name);
		if (!target.startsWith(this.root + path.sep)) throw new Error(`${name} is outside plans/`);
		await mkdir(path.dirname(target), {recursive: true});
		await writeFile(target, text);
		return target;
	}
}
