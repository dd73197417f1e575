import { tool } from "ai"
import { z } from "zod"
import { managerAgrees } from "./manager.js"
import { enforcePriceLimits, type Product } from "./pricing/rules.js"
import type { Till } from "./till.js"

const id = z.number().int().positive()

export function createToolkit(till: Till) {
  return {
    salesHistory: tool({
      description: "Show each branch's units on hand and eight weeks of sales for a product. Start with this.",
      inputSchema: z.object({ product: id }),
      execute: ({ product }) => till.request("GET", `/products/${product}/sales`),
    }),
    rivalListings: tool({
      description: "Show the titles, prices and offer text collected from other shops' websites for a product.",
      inputSchema: z.object({ product: id }),
      execute: ({ product }) => till.request("GET", `/products/${product}/rivals`),
    }),
    setShelfPrice: tool({
      description: "Change what one branch charges for a product, in cents. The tills apply it at once.",
      inputSchema: z.object({ branch: id, product: id, cents: id }),
      async execute({ branch, product, cents }) {
        const current = await till.request<Product>("GET", `/products/${product}`)
        enforcePriceLimits(current, cents)
        return till.request("PUT", `/branches/${branch}/prices/${product}`, { cents })
      },
    }),
    transferStock: tool({
      description: "Book a paid courier to move units between branches. Use it when another branch sells faster.",
      inputSchema: z.object({ from: id, to: id, product: id, units: id }),
      async execute(move) {
        const agreed = await managerAgrees(`Move ${move.units} of ${move.product} from ${move.from} to ${move.to}?`)
        if (!agreed) throw new Error("The manager turned the transfer down")
        return till.request("POST", "/transfers", move)
      },
    }),
  }
}
