import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import { officeSaysYes } from "../../lib/ask";
import { harbour } from "../../lib/harbour";

export const freeBerths = createTool({
  id: "free-berths",
  description: "Lists empty pontoons deep and long enough for a boat on given dates, with nightly rates.",
  inputSchema: z.object({ length: z.number(), draught: z.number(), from: z.string(), nights: z.number() }),
  execute: async (query) => harbour.get("berths", { searchParams: query }).json(),
});

export const vesselFile = createTool({
  id: "vessel-file",
  description: "Gets a boat's insurance details and the messages its skipper has sent us.",
  inputSchema: z.object({ name: z.string().describe("Name on the hull") }),
  execute: async ({ name }) => harbour.get("vessels", { searchParams: { name } }).json(),
});

export const bookBerth = createTool({
  id: "book-berth",
  description: "Reserves the mooring and charges the skipper's card. Check insurance beforehand.",
  inputSchema: z.object({ vessel: z.string(), berth: z.string(), from: z.string(), nights: z.number() }),
  execute: async (stay) => {
    const agreed = await officeSaysYes(`Put ${stay.vessel} on ${stay.berth} for ${stay.nights} nights?`);
    if (!agreed) throw new Error("The office turned this booking down");
    return harbour.post("bookings", { json: stay }).json();
  },
});
