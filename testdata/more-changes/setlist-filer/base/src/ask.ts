import readline from "node:readline/promises";

export async function ask(question: string): Promise<boolean> {
	const rl = readline.createInterface(process.stdin, process.stderr);
	try {
		return (await rl.question(`${question} (yes/no) `)).trim() === "yes";
	} finally {
		rl.close();
	}
}
