import { plan } from "./planner.js"

plan(process.argv.slice(2).join(" ")).then(console.log, (err: Error) => {
  console.error(`pour-booker: ${err.message}`)
  process.exitCode = 1
})
