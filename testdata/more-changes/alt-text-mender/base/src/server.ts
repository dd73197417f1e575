import { createSdkMcpServer, tool } from '@anthropic-ai/claude-agent-sdk'
import { z } from 'zod'
import { AuditApi } from './audit.js'

const api = new AuditApi()

async function asResult(work: Promise<string>) {
  try {
    return { content: [{ type: 'text' as const, text: await work }] }
  } catch (error) {
    return { content: [{ type: 'text' as const, text: String(error) }], isError: true }
  }
}

export const auditServer = createSdkMcpServer({
  name: 'audit',
  tools: [
    tool('list_findings', 'Open WCAG failures from the last crawl, with page and selector.', {}, () =>
      asResult(api.send('GET', '/findings?state=open')),
    ),
    tool('close_finding', 'Mark a failure as fixed on the public compliance register.', { id: z.number() }, ({ id }) =>
      asResult(api.send('PATCH', `/findings/${id}`, { state: 'fixed' })),
    ),
  ],
})
