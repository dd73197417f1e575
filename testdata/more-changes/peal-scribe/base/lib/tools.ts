import { readFile, writeFile } from 'node:fs/promises';
import type Anthropic from '@anthropic-ai/sdk';
import { inBook } from './book.js';
import { prove } from './prover.js';

const strings = (...names: string[]) => ({
    type: 'object' as const,
    properties: Object.fromEntries(names.map(n => [n, { type: 'string' }])),
    required: names,
});

export const definitions: Anthropic.Tool[] = [
    {
        name: 'read_page',
        description: 'Return one Markdown file of the record book. Start with index.md.',
        input_schema: strings('file'),
    },
    {
        name: 'write_page',
        description: 'Create or replace a Markdown file in the record book, once the ringing is shown to be true.',
        input_schema: strings('file', 'markdown'),
    },
    {
        name: 'prove',
        description: 'Run a JavaScript program that generates the rows and prints any that repeat.',
        input_schema: strings('program'),
    },
];

export async function perform(name: string, input: Record<string, string>): Promise<string> {
    switch (name) {
        case 'read_page':
            return readFile(inBook(input.file), 'utf8');
        case 'write_page':
            await writeFile(inBook(input.file), input.markdown);
            return `Wrote ${input.file}`;
        case 'prove':
            return prove(input.program);
        default:
            throw new Error(`No tool called ${name}`);
    }
}
