export async function eventApi<T = unknown>(method: string, path: string, body?: object): Promise<T> {
  const res = await fetch(process.env.EVENT_API_URL + path, {
    method,
    headers: { "x-api-key": process.env.EVENT_API_KEY!, "content-type": "application/json" },
    body: body && JSON.stringify(body),
  })
  if (!res.ok) throw new Error(`${method} ${path} failed with ${res.status}`)
  return (await res.json()) as T
}
