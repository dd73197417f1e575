import { chase } from './chaser'

chase(process.argv.slice(2).join(' ')).then(
  summary => console.log(summary),
  err => {
    console.error(`keg-chaser: ${err.message}`)
    process.exit(1)
  }
)
