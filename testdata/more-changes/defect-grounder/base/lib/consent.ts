import {createInterface} from 'node:readline/promises';

export async function controllerAgrees(question: string): Promise<boolean> {
	const prompt = createInterface(process.stdin, process.stderr);
	const reply = await prompt.question(`${question} [y/N] `);
	prompt.close();
	return /^y(es)?$/i.test(reply.trim());
}
