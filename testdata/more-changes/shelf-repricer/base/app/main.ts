import { reprice } from "./repricer.js"
import { Till } from "./till.js"

const { TILL_URL, TILL_TOKEN } = process.env
if (!TILL_URL || !TILL_TOKEN) throw new Error("TILL_URL and TILL_TOKEN must be set")

const till = new Till(TILL_URL, TILL_TOKEN)
console.log(await reprice(till, process.argv.slice(2).join(" ")))
