import { tool } from "@langchain/core/tools"
import { interrupt } from "@langchain/langgraph"
import { z } from "zod"
import { api } from "./api.js"

const listReviews = tool(() => api.unanswered(), {
  name: "list_reviews",
  description: "Find what guests wrote that nobody has answered yet.",
  schema: z.object({}),
})

const readReview = tool(({ id }) => api.review(id), {
  name: "read_review",
  description: "Fetch the full text and star rating that one guest left.",
  schema: z.object({ id: z.string() }),
})

const publishReply = tool(
  async ({ id, text }) => {
    const decision = interrupt({ id, text })
    if (decision !== "yes") return "The manager rejected this reply."
    return api.reply(id, text)
  },
  {
    name: "publish_reply",
    description: "Post the restaurant's public answer under a guest's review.",
    schema: z.object({ id: z.string(), text: z.string() }),
  },
)

export const tools = [listReviews, readReview, publishReply]
