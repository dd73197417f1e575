export class FarmApi {
	constructor(
		private readonly url: string,
		private readonly token: string,
	) {}

	async request(method: 'GET' | 'PUT', path: string, body?: object): Promise<unknown> {
		const res = await fetch(this.url + path, {
			method,
			headers: {Authorization: `Bearer ${this.token}`, 'Content-Type': 'application/json'},
			body: body && JSON.stringify(body),
		});
		if (!res.ok) throw new Error(`${method} ${path} failed with ${res.status}`);
		return res.json();
	}
}
