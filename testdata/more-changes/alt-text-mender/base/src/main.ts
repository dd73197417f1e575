import { query, type Options } from '@anthropic-ai/claude-agent-sdk'
import { askEditor } from './permissions.js'
import { auditServer } from './server.js'

const [site, request = 'Fix everything that is open.'] = process.argv.slice(2)

const RULES = 'You repair accessibility faults in HTML. Make the smallest edit that resolves each finding.'

const options: Options = {
  cwd: site,
  systemPrompt: RULES,
  tools: ['Read', 'Grep', 'Glob', 'Edit'],
  mcpServers: { audit: auditServer },
  allowedTools: ['Read', 'Grep', 'Glob', 'mcp__audit__list_findings'],
  permissionMode: 'default',
  canUseTool: askEditor,
  maxTurns: 40,
}

for await (const message of query({ prompt: request, options })) {
  if (message.type !== 'result') continue
  if (message.subtype === 'success' && !message.is_error) {
    console.log(message.result)
  } else {
    console.error(`Run ended badly: ${message.subtype}`)
    process.exitCode = 1
  }
}
