import { trace } from "./trace.js"

trace(process.argv.slice(2).join(" ")).then(
  (note) => console.log(note),
  (err) => {
    console.error(String(err))
    process.exit(1)
  },
)
