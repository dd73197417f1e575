import { throws } from "node:assert/strict"
import { it } from "node:test"
import { enforcePriceLimits } from "./rules.js"

it("never sells below cost", () => {
  throws(() => enforcePriceLimits({ listCents: 2400, costCents: 2000 }, 1900), RangeError)
})
