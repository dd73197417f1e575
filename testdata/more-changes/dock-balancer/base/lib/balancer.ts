import { ToolLoopAgent, stepCountIs, tool } from "ai";
import { z } from "zod";
import { mustAgree } from "./consent";
import { fleet } from "./fleet";
import { simulate } from "./simulate";

export const balancer = new ToolLoopAgent({
  model: "anthropic/claude-sonnet-4.5",
  instructions: "You rebalance hire bikes. Aim to keep each dock between 20% and 80% full.",
  stopWhen: stepCountIs(14),
  tools: {
    occupancy: tool({
      description: "Bikes and empty slots at each dock in a zone right now, with riders' fault reports.",
      inputSchema: z.object({ zone: z.string() }),
      execute: async ({ zone }) => (await fleet.get("/docks", { params: { zone } })).data,
    }),
    runSimulation: tool({
      description: "Executes a Node.js program that models the next few hours and returns its output.",
      inputSchema: z.object({ source: z.string() }),
      execute: async ({ source }) => {
        await mustAgree(`Run this?\n${source}`);
        return simulate(source);
      },
    }),
    sendVan: tool({
      description: "Orders a contractor to carry bikes between two docks. Each trip is invoiced.",
      inputSchema: z.object({ from: z.string(), to: z.string(), bikes: z.number().int() }),
      execute: async (job) => {
        await mustAgree(`Move ${job.bikes} from ${job.from} to ${job.to}?`);
        return (await fleet.post("/jobs", job)).data;
      },
    }),
  },
});
