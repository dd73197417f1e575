import assert from "node:assert/strict"
import test from "node:test"
import { tools } from "../src/tools.js"

test("tool names are unique", () => {
  assert.equal(new Set(tools.map((t) => t.name)).size, tools.length)
})
