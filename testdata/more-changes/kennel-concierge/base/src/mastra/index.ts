import { Mastra } from "@mastra/core";
import { LibSQLStore } from "@mastra/libsql";
import { concierge } from "./agents/concierge";

export const mastra = new Mastra({
  agents: { concierge },
  storage: new LibSQLStore({ id: "desk", url: "file:desk.db" }),
});
