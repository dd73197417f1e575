import { query } from '@anthropic-ai/claude-agent-sdk'
import { options } from './options.js'

const request = process.argv.slice(2).join(' ')

for await (const message of query({ prompt: request, options })) {
  if (message.type !== 'result') continue
  if (message.subtype === 'success' && !message.is_error) {
    console.log(message.result)
  } else {
    console.error(`Planning failed: ${message.subtype}`)
    process.exitCode = 1
  }
}
