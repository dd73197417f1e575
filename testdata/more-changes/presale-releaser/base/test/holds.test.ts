import { expect, it } from "vitest"
import { releaseHold } from "../src/mastra/tools/holds"

it("keeps the id that the audit export relies on", () => {
  expect(releaseHold.id).toBe("release-hold")
})
