import Anthropic from '@anthropic-ai/sdk';
import { actions } from './actions.js';
import { officerConfirms } from './officer.js';

const DUTY = 'You review toll appeals. Cancel a charge only when the evidence supports the motorist.';
const tools: Anthropic.Tool[] = actions.map(({ name, description }) => ({
  name,
  description,
  input_schema: { type: 'object', properties: { value: { type: 'string' } }, required: ['value'] },
}));

export class Reviewer {
  private client = new Anthropic();

  constructor(private readonly turnLimit = 10) {}

  async review(task: string): Promise<string> {
    const messages: Anthropic.MessageParam[] = [{ role: 'user', content: task }];
    for (let turn = 0; turn < this.turnLimit; turn++) {
      const { content } = await this.client.messages.create({
        model: 'claude-sonnet-4-5', max_tokens: 1500, system: DUTY, tools, messages,
      });
      const results: Anthropic.ToolResultBlockParam[] = [];
      for (const block of content) if (block.type === 'tool_use') results.push(await this.perform(block));
      if (results.length === 0) return content.map((b) => (b.type === 'text' ? b.text : '')).join('');
      messages.push({ role: 'assistant', content }, { role: 'user', content: results });
    }
    throw new Error('Turn limit reached without a finding');
  }

  private async perform({ id, name, input }: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
    try {
      const action = actions.find((a) => a.name === name)!;
      const { value } = input as { value: string };
      if (action.changesRecords && !(await officerConfirms(`${name} ${value}`))) throw new Error('Refused');
      return { type: 'tool_result', tool_use_id: id, content: await action.run(value) };
    } catch (error) {
      return { type: 'tool_result', tool_use_id: id, content: String(error), is_error: true };
    }
  }
}
