import { Mastra } from "@mastra/core/mastra"
import { LibSQLStore } from "@mastra/libsql"
import { juggler } from "./agents/juggler"

export const mastra = new Mastra({
  agents: { juggler },
  storage: new LibSQLStore({ id: "runs", url: ":memory:" }),
})
