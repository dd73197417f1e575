import { tool } from "@langchain/core/tools"
import { z } from "zod"
import { helpdesk } from "./helpdesk.js"

const caseId = z.number().int()

const readCase = tool(({ id }) => helpdesk("GET", `/cases/${id}`), {
  name: "read_case",
  description: "Get the customer's messages, their plan and the first-line notes. Use this first.",
  schema: z.object({ id: caseId }),
})

const findKnownIssue = tool(({ words }) => helpdesk("GET", `/known-issues?q=${encodeURIComponent(words)}`), {
  name: "find_known_issue",
  description: "Search open incidents and their workarounds by symptom or error text.",
  schema: z.object({ words: z.string() }),
})

const sendReply = tool(({ id, text }) => helpdesk("POST", `/cases/${id}/replies`, { text }), {
  name: "send_reply",
  description: "Email everyone on the customer's side of the case. Use it when you have an answer.",
  schema: z.object({ id: caseId, text: z.string() }),
})

const grantCredit = tool(({ id, cents }) => helpdesk("POST", `/cases/${id}/credits`, { cents }), {
  name: "grant_credit",
  description: "Take money off the customer's next invoice. Use it only for a missed SLA.",
  schema: z.object({ id: caseId, cents: z.number().int() }),
})

export const tools = [readCase, findKnownIssue, sendReply, grantCredit]
export const customerFacing = new Set(["send_reply", "grant_credit"])
