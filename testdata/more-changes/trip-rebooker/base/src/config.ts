export const config = {
  model: process.env.MODEL ?? 'gpt-4.1',
  maxTurns: Number(process.env.MAX_TURNS ?? 15),
  voucherLimit: 40,
} as const;
