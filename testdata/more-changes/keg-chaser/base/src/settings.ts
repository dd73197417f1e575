export const settings = {
  model: 'claude-sonnet-4-6',
  steps: 24,
  erp: { url: process.env.ERP_URL, token: process.env.ERP_TOKEN }
}
