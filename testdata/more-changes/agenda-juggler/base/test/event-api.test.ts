import { expect, it, vi } from "vitest"
import { eventApi } from "../src/lib/event-api"

it("decodes the reply", async () => {
  vi.stubGlobal("fetch", async () => Response.json({ sessions: [] }))
  expect(await eventApi("GET", "/agenda/today")).toEqual({ sessions: [] })
})
