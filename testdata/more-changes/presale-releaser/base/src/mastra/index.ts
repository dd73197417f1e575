import { Mastra } from "@mastra/core/mastra"
import { LibSQLStore } from "@mastra/libsql"
import { releaser } from "./agents/releaser"

export const mastra = new Mastra({
  agents: { releaser },
  storage: new LibSQLStore({ id: "approvals", url: ":memory:" }),
})
