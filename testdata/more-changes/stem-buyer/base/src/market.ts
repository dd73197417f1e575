export class Market {
  constructor(
    private readonly base = process.env.MARKET_API,
    private readonly token = process.env.MARKET_TOKEN,
  ) {}

  async send(method: 'GET' | 'POST', path: string, data?: object): Promise<string> {
    const headers = { Authorization: `Bearer ${this.token}`, 'Content-Type': 'application/json' };
    const res = await fetch(this.base + path, { method, headers, body: data && JSON.stringify(data) });
    if (!res.ok) {
      throw new Error(`${method} ${path} failed with ${res.status}`);
    }
    return res.text();
  }
}
