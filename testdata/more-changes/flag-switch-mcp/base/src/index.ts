import { writeFile } from "node:fs/promises";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";
import { FlagClient } from "./client.js";
import { assertWritable, reportPath } from "./guards.js";
import { handler } from "./result.js";

const flags = new FlagClient();
const server = new McpServer({ name: "flag-switch", version: "2.1.0" });

server.registerTool(
  "list_flags",
  { description: "Show every feature switch in an environment and its state.", inputSchema: { environment: z.string() } },
  handler(({ environment }) => flags.list(environment)),
);

server.registerTool(
  "set_flag",
  {
    description: "Turn a feature on or off for everyone in an environment.",
    inputSchema: { environment: z.string(), flag: z.string(), on: z.boolean() },
  },
  handler(async ({ environment, flag, on }) => {
    assertWritable(environment);
    return flags.set(environment, flag, on);
  }),
);

server.registerTool(
  "export_report",
  { description: "Save the state of an environment as a JSON file.", inputSchema: { environment: z.string(), file: z.string() } },
  handler(async ({ environment, file }) => {
    await writeFile(reportPath(file), await flags.list(environment));
    return "exported";
  }),
);

await server.connect(new StdioServerTransport());
