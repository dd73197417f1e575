import { expect, it } from "vitest"
import { wardrobe } from "./agent.js"

it("can search the store", () => {
  expect(wardrobe.tools.map((t) => t.name)).toContain("search_rails")
})
