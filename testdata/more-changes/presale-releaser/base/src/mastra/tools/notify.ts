import { createTool } from "@mastra/core/tools"
import { z } from "zod"
import { boxOffice } from "../../lib/box-office"

const STAFF_CHANNELS = ["box-office", "front-of-house"]

export const notify = createTool({
  id: "notify",
  description: "Post a message to colleagues. Use it after seats have gone on sale.",
  inputSchema: z.object({
    channel: z.string().describe("Where to post, such as box-office"),
    text: z.string().describe("One or two sentences"),
  }),
  execute: async ({ channel, text }) => {
    if (!STAFF_CHANNELS.includes(channel)) throw new Error(`${channel} is not a staff channel`)
    return boxOffice.post("messages/send", { json: { channel, text } }).json()
  },
})
