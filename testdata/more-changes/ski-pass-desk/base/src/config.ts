export const config = {
  model: 'claude-sonnet-4-5',
  steps: 8,
  creditCeilingDays: 2,
} as const;
