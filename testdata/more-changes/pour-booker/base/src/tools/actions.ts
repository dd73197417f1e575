import { tool } from "ai"
import { z } from "zod"
import { engineerAgrees } from "../gate.js"
import { site } from "../site.js"

const CREW_PHONES: Record<string, string> = {
  pump: "+447700900101",
  finishers: "+447700900102",
  gate: "+447700900103",
}

export const orderConcrete = tool({
  description: "Buy ready-mix from the batching plant for a time slot. The plant charges for cancellations.",
  inputSchema: z.object({ pour: z.number().int(), mix: z.string(), cubicMetres: z.number(), slot: z.string() }),
  async execute(order) {
    const agreed = await engineerAgrees(`Order ${order.cubicMetres} m3 of ${order.mix} for ${order.slot}?`)
    if (!agreed) throw new Error("The engineer turned the order down")
    return site("/plant/orders", order)
  },
})

export const textCrew = tool({
  description: "Send an SMS to pump, finishers or gate. Use it when a pour is fixed or called off.",
  inputSchema: z.object({ crew: z.string(), text: z.string().max(320) }),
  async execute({ crew, text }) {
    if (!Object.hasOwn(CREW_PHONES, crew)) throw new Error(`No crew called ${crew}`)
    return site("/sms/send", { to: CREW_PHONES[crew], text })
  },
})
