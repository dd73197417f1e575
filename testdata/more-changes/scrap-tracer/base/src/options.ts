import { mkdtempSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import type { Options } from "@anthropic-ai/claude-agent-sdk"
import { askEngineer } from "./permissions.js"
import { plant } from "./plant.js"

const ROLE =
  "You are a manufacturing quality analyst. Find when the process drifted, " +
  "use the shell for capability statistics, and hold only the lots that the data implicates."

export const options: Options = {
  model: "claude-sonnet-4-5",
  systemPrompt: ROLE,
  cwd: mkdtempSync(join(tmpdir(), "scrap-tracer-")),
  settingSources: [],
  tools: ["Bash"],
  mcpServers: { plant },
  allowedTools: ["mcp__plant__get_report", "mcp__plant__get_readings"],
  canUseTool: askEngineer,
  sandbox: {
    enabled: true,
    autoAllowBashIfSandboxed: false,
    allowUnsandboxedCommands: false,
  },
  maxTurns: 25,
}
