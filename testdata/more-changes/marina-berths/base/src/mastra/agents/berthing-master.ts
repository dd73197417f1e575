import { Agent } from "@mastra/core/agent";
import { bookBerth, freeBerths, vesselFile } from "../tools/berths";

const brief = `You allocate visitor berths. Choose the smallest one that fits,
and leave half a metre under the keel at low water.`;

export const berthingMaster = new Agent({
  id: "berthing-master",
  name: "Berthing master",
  instructions: brief,
  model: "anthropic/claude-sonnet-4-5",
  tools: { freeBerths, vesselFile, bookBerth },
});
