import { tool } from 'ai'
import { z } from 'zod'
import { erp } from '../erp'
import { officeAgrees } from '../office'

export const remindPub = tool({
  description: 'Email a contact on the account, asking for the empties to be put out for the dray.',
  inputSchema: z.object({ pubId: z.number().int(), to: z.string(), text: z.string() }),
  execute: async ({ pubId, to, text }) => {
    const contacts = await erp<string[]>('GET', `/pubs/${pubId}/contacts`)
    if (!contacts.includes(to)) throw new Error(`${to} is not a contact on account ${pubId}`)
    return erp('POST', '/mail/send', { to, subject: 'Empty kegs', text })
  }
})

export const chargeDeposit = tool({
  description: "Take money for lost kegs from the pub's direct debit. Use only when reminders have failed.",
  inputSchema: z.object({ pubId: z.number().int(), pounds: z.number().positive() }),
  execute: async ({ pubId, pounds }) => {
    const agreed = await officeAgrees(`Charge pub ${pubId} GBP ${pounds}?`)
    if (!agreed) throw new Error('The office turned this charge down')
    return erp('POST', '/payments/direct-debits', { pubId, pounds })
  }
})
