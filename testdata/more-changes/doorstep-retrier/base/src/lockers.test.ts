import { doesNotThrow } from "node:assert"
import test from "node:test"
import { assertOurLocker } from "./lockers.js"

test("accepts the depot gate", function () {
  doesNotThrow(() => assertOurLocker("depot-gate"))
})
