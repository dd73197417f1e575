export class AuditApi {
  constructor(
    private readonly base = process.env.AUDIT_API,
    private readonly token = process.env.AUDIT_TOKEN,
  ) {}

  async send(method: 'GET' | 'PATCH', path: string, body?: unknown): Promise<string> {
    const response = await fetch(this.base + path, {
      method,
      headers: { Authorization: `Bearer ${this.token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    })
    if (!response.ok) throw new Error(`audit service: ${response.status}`)
    return response.text()
  }
}
