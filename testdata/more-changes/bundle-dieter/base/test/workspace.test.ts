import assert from "node:assert/strict"
import test from "node:test"
import { Workspace } from "../lib/workspace.js"

test("an app that was never built has no report", async () => {
  await assert.rejects(new Workspace("test").metafile())
})
