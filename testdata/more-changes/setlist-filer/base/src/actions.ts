import fs from "node:fs/promises";
import path from "node:path";
import config from "../filer.config.json" with { type: "json" };
import { society } from "./society.js";

export interface Action {
	name: string;
	description: string;
	fields: Record<string, string>;
	signOff?: boolean;
	run(args: Record<string, string>): Promise<string>;
}

function inReturns(file: string): string {
	const root = path.resolve(config.returnsDir);
	const full = path.resolve(root, file);
	if (!full.startsWith(root + path.sep)) throw new Error(`${file} is outside ${config.returnsDir}`);
	return full;
}

export const actions: Action[] = [
	{
		name: "read_email",
		description: "Open the message a band sent after their show. Start with this.",
		fields: { gig: "Gig number" },
		run: ({ gig }) => fs.readFile(`inbox/${Number(gig)}.eml`, "utf8"),
	},
	{
		name: "search_works",
		description: "Find a song's work code and writers in the society's catalogue.",
		fields: { title: "Song title, as near as you have it" },
		run: ({ title }) => society(`/works?title=${encodeURIComponent(title)}`),
	},
	{
		name: "save_csv",
		description: "Keep the office's copy of a return, one row for each song.",
		fields: { file: "File name, such as 308.csv", csv: "Whole content" },
		async run({ file, csv }) {
			const target = inReturns(file);
			await fs.mkdir(path.dirname(target), { recursive: true });
			await fs.writeFile(target, csv);
			return `saved ${file}`;
		},
	},
	{
		name: "lodge_return",
		description: "Submit a saved return. The venue is billed for it and it cannot be withdrawn.",
		fields: { file: "Name given to save_csv" },
		signOff: true,
		run: async ({ file }) => society("/returns", await fs.readFile(inReturns(file), "utf8")),
	},
];
