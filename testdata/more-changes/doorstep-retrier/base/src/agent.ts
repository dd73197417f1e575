import { Agent } from "@openai/agents"
import { bookRedelivery, divertToLocker, parcelStory } from "./tools.js"

const INSTRUCTIONS = "You rescue failed parcel deliveries. Prefer what the recipient asked for, if a slot allows."

export const retrier = new Agent({
  name: "Doorstep retrier",
  model: "gpt-4.1",
  instructions: INSTRUCTIONS,
  tools: [parcelStory, bookRedelivery, divertToLocker],
})
