import Anthropic from '@anthropic-ai/sdk';
import { definitions, useTool } from './toolset.js';

const STYLE = 'You translate interface text. Keep every key and placeholder as it is.';

export class Translator {
  private readonly client = new Anthropic();
  private readonly maxRounds: number;

  constructor({ maxRounds = 25 } = {}) {
    this.maxRounds = maxRounds;
  }

  async translate(job: string): Promise<string> {
    const messages: Anthropic.MessageParam[] = [{ role: 'user', content: job }];
    for (let round = 1; round <= this.maxRounds; round++) {
      const { content } = await this.client.messages.create({
        model: 'claude-sonnet-4-6',
        max_tokens: 8000,
        system: STYLE,
        tools: definitions,
        messages,
      });
      const calls = content.filter((block) => block.type === 'tool_use');
      if (!calls.length) return content.map((block) => (block.type === 'text' ? block.text : '')).join('');
      messages.push({ role: 'assistant', content });
      messages.push({ role: 'user', content: await Promise.all(calls.map((call) => this.answer(call))) });
    }
    throw new Error('Too many rounds');
  }

  private async answer(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
    try {
      return { type: 'tool_result', tool_use_id: call.id, content: await useTool(call.name, call.input as Record<string, string>) };
    } catch (error) {
      return { type: 'tool_result', tool_use_id: call.id, content: String(error), is_error: true };
    }
  }
}
