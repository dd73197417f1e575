export class FleetApi {
	constructor(
		private readonly base: string,
		private readonly key: string,
	) {}

	async send(method: string, path: string, payload?: object): Promise<string> {
		const response = await fetch(this.base + path, {
			method,
			headers: {'x-api-key': this.key, 'content-type': 'application/json'},
			body: payload && JSON.stringify(payload),
		});
		if (!response.ok) {
			throw new Error(`${method} ${path}: HTTP ${response.status}`);
		}
		return response.text();
	}
}
