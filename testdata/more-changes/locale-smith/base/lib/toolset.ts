import type Anthropic from '@anthropic-ai/sdk';
import { load, save } from './catalogues.js';

const text = { type: 'string' };

export const definitions: Anthropic.Tool[] = [
  {
    name: 'load_catalogue',
    description: 'Return the keys and messages of one language file.',
    input_schema: { type: 'object', properties: { file: text } },
  },
  {
    name: 'save_catalogue',
    description: 'Replace a language file with complete, translated JSON.',
    input_schema: { type: 'object', properties: { file: text, json: text } },
  },
];

export async function useTool(name: string, input: Record<string, string>): Promise<string> {
  switch (name) {
    case 'load_catalogue':
      return load(input.file);
    case 'save_catalogue':
      return save(input.file, input.json);
    default:
      throw new Error(`Unknown tool ${name}`);
  }
}
