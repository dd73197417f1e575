import { tool } from "ai"
import { z } from "zod"
import { lookUp } from "./npm.js"
import type { Workspace } from "./workspace.js"

export function toolkit(app: Workspace) {
  return {
    bundleReport: tool({
      description: "List every output chunk with the bytes that each module adds to it. Begin with this.",
      inputSchema: z.object({}),
      execute: async () => (await app.metafile()).outputs,
    }),
    packageDocs: tool({
      description: "Get a dependency's README from npm, to see whether it has a lighter entry point.",
      inputSchema: z.object({ name: z.string() }),
      execute: ({ name }) => lookUp(name),
    }),
    readSource: tool({
      description: "Show the text of one of the app's modules, by its path in the report.",
      inputSchema: z.object({ file: z.string() }),
      execute: ({ file }) => app.read(file),
    }),
    rewriteSource: tool({
      description: "Replace the whole text of an existing module. Read it first and change only the imports.",
      inputSchema: z.object({ file: z.string(), text: z.string() }),
      execute: async ({ file, text }) => {
        await app.write(file, text)
        return { saved: file }
      },
    }),
  }
}
