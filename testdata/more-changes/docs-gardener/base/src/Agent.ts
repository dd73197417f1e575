import OpenAI from "openai";
import type { ToolRegistry } from "./ToolRegistry.js";

const PERSONA = "You maintain a documentation site. Keep edits small.";

export class Agent {
  private readonly client = new OpenAI();

  constructor(
    private readonly registry: ToolRegistry,
    private readonly options: { model: string; maxRounds: number },
  ) {}

  async run(task: string): Promise<string> {
    const messages: OpenAI.ChatCompletionMessageParam[] = [
      { role: "system", content: PERSONA },
      { role: "user", content: task },
    ];
    for (let round = 0; round < this.options.maxRounds; round++) {
      const completion = await this.client.chat.completions.create({
        model: this.options.model,
        messages,
        tools: this.registry.definitions(),
      });
      const { message } = completion.choices[0];
      messages.push(message);
      if (!message.tool_calls?.length) return message.content ?? "";
      for (const call of message.tool_calls) {
        if (call.type !== "function") continue;
        const content = await this.registry.invoke(call.function.name, call.function.arguments);
        messages.push({ role: "tool", tool_call_id: call.id, content });
      }
    }
    throw new Error(`Gave up after ${this.options.maxRounds} rounds`);
  }
}
