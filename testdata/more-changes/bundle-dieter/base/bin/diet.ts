import { diet } from "../lib/dieter.js"
import { Workspace } from "../lib/workspace.js"

const app = new Workspace(process.env.APP_DIR ?? ".")

diet(app, process.argv.slice(2).join(" ")).then(console.log, (error: Error) => {
  console.error(error.message)
  process.exit(1)
})
