export async function request(method: 'GET' | 'POST' | 'DELETE', path: string, body?: unknown): Promise<string> {
  const res = await fetch(new URL(path, process.env.TOLLS_URL), {
    method,
    headers: { 'x-api-key': process.env.TOLLS_TOKEN ?? '', 'content-type': 'application/json' },
    body: body === undefined ? undefined : JSON.stringify(body),
    signal: AbortSignal.timeout(15_000),
  });
  if (!res.ok) throw new Error(`${method} ${path} failed with ${res.status}`);
  return res.text();
}
