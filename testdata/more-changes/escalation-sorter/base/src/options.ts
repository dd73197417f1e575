export const options = {
  model: "claude-sonnet-4-5",
  maxTurns: 12,
} as const
