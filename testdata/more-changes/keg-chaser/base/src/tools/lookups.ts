import { tool } from 'ai'
import { z } from 'zod'
import { erp } from '../erp'

export const overdueKegs = tool({
  description: 'List the containers still out on a route, with the pub, days held and deposit. Begin with this.',
  inputSchema: z.object({ route: z.string(), minDays: z.number().int() }),
  execute: async ({ route, minDays }) => erp('GET', `/kegs?route=${encodeURIComponent(route)}&days=${minDays}`)
})

export const pubReplies = tool({
  description: 'Show earlier reminders and what the landlord wrote back, newest first.',
  inputSchema: z.object({ pubId: z.number().int() }),
  execute: async ({ pubId }) => erp('GET', `/pubs/${pubId}/messages`)
})
