import { tool } from "@openai/agents"
import { z } from "zod"
import { depot } from "./depot.js"
import { assertOurLocker } from "./lockers.js"

const parcel = z.number().int().describe("Eight-digit number under the barcode")

export const parcelStory = tool({
  name: "parcel_story",
  description: "Scans, driver notes, recipient replies and free delivery slots. Always read this first.",
  parameters: z.object({ parcel }),
  async execute({ parcel }) {
    return depot("GET", `/parcels/${parcel}`)
  },
})

export const bookRedelivery = tool({
  name: "book_redelivery",
  description: "Put the parcel on a van again, at any address, and bill the sender for the attempt.",
  parameters: z.object({ parcel, slot: z.string().describe("A free slot"), address: z.string().describe("Where to go") }),
  needsApproval: true,
  async execute({ parcel, slot, address }) {
    return depot("POST", `/parcels/${parcel}/redeliveries`, { slot, address })
  },
})

export const divertToLocker = tool({
  name: "divert_to_locker",
  description: "Leave the parcel for self-service collection. Use it when no slot suits the recipient.",
  parameters: z.object({ parcel, site: z.string().describe("Locker site, such as station-road") }),
  async execute({ parcel, site }) {
    assertOurLocker(site)
    return depot("POST", `/parcels/${parcel}/diversions`, { site })
  },
})
