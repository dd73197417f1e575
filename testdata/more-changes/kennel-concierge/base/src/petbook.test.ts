import { expect, it, vi } from "vitest";
import { petbook } from "./petbook";

it("parses the body", async () => {
  vi.stubEnv("PETBOOK_URL", "https://petbook.example.com");
  vi.stubGlobal("fetch", async () => Response.json({ name: "Biscuit" }));
  expect(await petbook("/pets/812")).toEqual({ name: "Biscuit" });
});
