import { anthropic } from '@ai-sdk/anthropic'
import { ToolLoopAgent, stepCountIs } from 'ai'
import { settings } from './settings'
import { chargeDeposit, remindPub } from './tools/actions'
import { overdueKegs, pubReplies } from './tools/lookups'

const brief = `You recover overdue kegs for a brewery.
Read a pub's replies before you contact it. Charge a deposit only after two ignored reminders.`

const chaser = new ToolLoopAgent({
  model: anthropic(settings.model),
  instructions: brief,
  tools: { overdueKegs, pubReplies, remindPub, chargeDeposit },
  stopWhen: stepCountIs(settings.steps)
})

export async function chase(request: string) {
  const result = await chaser.generate({ prompt: request })
  if (result.finishReason !== 'stop') {
    throw new Error(`unfinished after ${result.steps.length} steps (${result.finishReason})`)
  }
  return result.text
}
