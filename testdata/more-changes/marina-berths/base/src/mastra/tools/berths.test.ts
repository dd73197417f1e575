import { expect, it } from "vitest";
import * as tools from "./berths";

it("gives each tool its own id", () => {
  const ids = Object.values(tools).map((tool) => tool.id);
  expect(new Set(ids).size).toBe(ids.length);
});
