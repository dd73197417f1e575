import OpenAI from 'openai';
import { ask } from './ask.js';
import { skills } from './skills.js';

const PERSONA = 'You book venues. Prefer the cheapest room that fits.';
const tools = skills.map(({ name, description, params }) => ({
  type: 'function' as const,
  function: { name, description, parameters: { type: 'object', properties: Object.fromEntries(params.map((p) => [p, { type: 'string' }])) } },
}));

export class Concierge {
  private client = new OpenAI();
  private messages: OpenAI.ChatCompletionMessageParam[] = [{ role: 'developer', content: PERSONA }];

  constructor(private maxHops = 10) {}

  async handle(request: string): Promise<string> {
    this.messages.push({ role: 'user', content: request });
    return this.step(0);
  }

  private async step(hop: number): Promise<string> {
    if (hop >= this.maxHops) throw new Error('Too many hops');
    const { choices } = await this.client.chat.completions.create({ model: 'gpt-4.1', messages: this.messages, tools });
    const { message } = choices[0];
    if (!message.tool_calls?.length) return message.content ?? '';
    this.messages.push(message);
    for (const call of message.tool_calls) {
      if (call.type !== 'function') continue;
      const content = await this.use(call.function.name, call.function.arguments);
      this.messages.push({ role: 'tool', tool_call_id: call.id, content });
    }
    return this.step(hop + 1);
  }

  private async use(name: string, json: string): Promise<string> {
    const skill = skills.find((s) => s.name === name);
    if (!skill) return `Error: no tool ${name}`;
    if (!skill.readOnly && !(await ask(`${name} ${json}`))) return 'Error: declined';
    try {
      return await skill.run(JSON.parse(json));
    } catch (err) {
      return `Error: ${err}`;
    }
  }
}
