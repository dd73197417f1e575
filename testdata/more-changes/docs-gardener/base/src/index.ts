import { Agent } from "./Agent.js";
import defaults from "./defaults.json" with { type: "json" };
import { ToolRegistry } from "./ToolRegistry.js";
import { ReadPage, WritePage } from "./tools/pages.js";
import { TrySnippet } from "./tools/TrySnippet.js";

const registry = new ToolRegistry({ autoApprove: defaults.autoApprove });
registry.register(new ReadPage());
registry.register(new WritePage());
registry.register(new TrySnippet());

const agent = new Agent(registry, { model: defaults.model, maxRounds: defaults.maxRounds });
console.log(await agent.run(process.argv.slice(2).join(" ")));
