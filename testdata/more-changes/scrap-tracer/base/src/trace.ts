import { query } from "@anthropic-ai/claude-agent-sdk"
import { options } from "./options.js"

export async function trace(question: string): Promise<string> {
  for await (const message of query({ prompt: question, options })) {
    if (message.type !== "result") continue
    if (message.subtype !== "success") throw new Error(`Trace stopped: ${message.subtype}`)
    if (message.is_error) throw new Error(message.result)
    return message.result
  }
  throw new Error("The session ended without a result")
}
