import { createInterface } from "node:readline/promises";
import type { BaseTool } from "./BaseTool.js";

export class ToolRegistry {
  private readonly tools = new Map<string, BaseTool>();

  constructor(private readonly options: { autoApprove: boolean }) {}

  register(tool: BaseTool): void {
    this.tools.set(tool.name, tool);
  }

  definitions() {
    return [...this.tools.values()].map(({ name, description, properties }) => ({
      type: "function" as const,
      function: { name, description, parameters: { type: "object", properties } },
    }));
  }

  async invoke(name: string, json: string): Promise<string> {
    const tool = this.tools.get(name);
    if (!tool) return `Error: there is no tool called ${name}`;
    if (tool.needsConfirmation && !this.options.autoApprove) {
      if (!(await this.confirm(`${name} ${json}`))) return "Error: the writer declined";
    }
    try {
      return await tool.execute(JSON.parse(json));
    } catch (err) {
      return `Error: ${(err as Error).message}`;
    }
  }

  private async confirm(what: string): Promise<boolean> {
    const rl = createInterface({ input: process.stdin, output: process.stdout });
    const reply = await rl.question(`${what}\nGo ahead? (y/N) `);
    rl.close();
    return /^y(es)?$/i.test(reply.trim());
  }
}
