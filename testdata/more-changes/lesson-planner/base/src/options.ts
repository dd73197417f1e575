import type { Options } from '@anthropic-ai/claude-agent-sdk'
import { askTeacher } from './permissions.js'
import { school } from './school.js'

export const options: Options = {
  systemPrompt: 'You plan 60-minute lessons. Save each plan as Markdown under plans/.',
  mcpServers: { school },
  tools: ['Read', 'Write'],
  allowedTools: ['mcp__school__curriculum', 'mcp__school__recent_work'],
  permissionMode: 'default',
  canUseTool: askTeacher,
  maxTurns: 20,
}
