export async function api(method: string, path: string, body?: unknown): Promise<string> {
  const res = await fetch(new URL(path, process.env.VENUES_URL), {
    method,
    headers: { 'x-api-key': process.env.VENUES_KEY ?? '', 'content-type': 'application/json' },
    body: body ? JSON.stringify(body) : undefined,
  });
  if (!res.ok) throw new Error(`${method} ${path}: HTTP ${res.status}`);
  return res.text();
}
