export const config = {
  model: "gpt-4.1",
  run: { maxTurns: 15 },
  workrooms: ["tailoring@example.org", "laundry@example.org", "wigs@example.org"],
}
