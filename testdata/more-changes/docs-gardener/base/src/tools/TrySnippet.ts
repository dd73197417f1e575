import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { BaseTool } from "../BaseTool.js";

const exec = promisify(execFile);

export class TrySnippet extends BaseTool {
  name = "try_snippet";
  description = "Run shell commands from a document to see whether they still work.";
  properties = { script: { type: "string", description: "The commands" } } as const;
  needsConfirmation = true;

  async execute({ script }: Record<string, string>) {
    const { stdout } = await exec("docker", ["run", "--rm", "alpine:3.21", "sh", "-c", script]);
    return stdout;
  }
}
