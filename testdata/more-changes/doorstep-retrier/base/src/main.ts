import { run } from "@openai/agents"
import { retrier } from "./agent.js"
import { controllerAgrees } from "./controller.js"

const options = { maxTurns: 14 }

async function main(message: string): Promise<void> {
  let result = await run(retrier, message, options)
  while (result.interruptions.length > 0) {
    for (const item of result.interruptions) {
      if (await controllerAgrees(item)) {
        result.state.approve(item)
      } else {
        result.state.reject(item)
      }
    }
    result = await run(retrier, result.state, options)
  }
  console.log(result.finalOutput)
}

main(process.argv.slice(2).join(" ")).catch(function (error) {
  console.error(error)
  process.exitCode = 1
})
