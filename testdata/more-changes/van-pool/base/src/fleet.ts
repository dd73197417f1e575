export class Fleet {
  constructor(
    private readonly url = process.env.FLEET_URL,
    private readonly token = process.env.FLEET_TOKEN,
  ) {}

  async request(method: 'GET' | 'POST', path: string): Promise<string> {
    const res = await fetch(this.url + path, { method, headers: { 'x-token': `${this.token}` } });
    if (!res.ok) throw new Error(`fleet service: ${res.status}`);
    return res.text();
  }
}

export const fleet = new Fleet();
