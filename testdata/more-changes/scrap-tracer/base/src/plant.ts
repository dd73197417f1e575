import { createSdkMcpServer, tool } from "@anthropic-ai/claude-agent-sdk"
import { z } from "zod"
import { mes } from "./mes.js"

async function reply(call: Promise<string>) {
  try {
    return { content: [{ type: "text" as const, text: await call }] }
  } catch (err) {
    return { content: [{ type: "text" as const, text: String(err) }], isError: true }
  }
}

const getReport = tool(
  "get_report",
  "Read a nonconformance: the defect, the inspector's notes and the lots run around that time.",
  { ncr: z.number().int().describe("Nonconformance report number") },
  ({ ncr }) => reply(mes("GET", `/ncr/${ncr}`)),
)

const getReadings = tool(
  "get_readings",
  "Fetch the gauge measurements of a lot as CSV, with tolerances and spindle numbers.",
  { lot: z.number().int().describe("Lot number") },
  ({ lot }) => reply(mes("GET", `/lots/${lot}/readings`)),
)

const holdLot = tool(
  "hold_lot",
  "Quarantine parts so that they cannot ship. Use it when the readings are out of tolerance.",
  { lot: z.number().int().describe("Lot number"), reason: z.string().describe("Printed on the hold tag") },
  ({ lot, reason }) => reply(mes("POST", `/lots/${lot}/holds`, { reason })),
)

export const plant = createSdkMcpServer({
  name: "plant",
  tools: [getReport, getReadings, holdLot],
})
