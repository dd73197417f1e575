export async function society(path: string, csv?: string): Promise<string> {
	const res = await fetch(process.env.SOCIETY_URL + path, {
		method: csv === undefined ? "GET" : "POST",
		headers: { Authorization: `Bearer ${process.env.SOCIETY_TOKEN}` },
		body: csv,
	});
	if (!res.ok) throw new Error(`society said ${res.status}`);
	return res.text();
}
