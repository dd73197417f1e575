import { Agent } from "@mastra/core/agent";
import { freeRuns, petRecord, reserveStay } from "../tools";

const BRIEF = `You work the front desk of a boarding kennel.
A dog may only stay if its kennel cough vaccine is in date. Finish with a friendly reply to the owner.`;

export const concierge = new Agent({
  id: "concierge",
  name: "Concierge",
  instructions: BRIEF,
  model: "openai/gpt-4.1",
  tools: { petRecord, freeRuns, reserveStay },
});
