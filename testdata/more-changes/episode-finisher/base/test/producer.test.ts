import { expect, test } from "bun:test";
import { producer } from "../src/producer";

test("can read an episode", () => {
  expect(Object.keys(producer.tools)).toContain("episode");
});
