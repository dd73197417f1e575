export async function site<T = unknown>(route: string, payload?: object): Promise<T> {
  const res = await fetch(new URL(route, process.env.SITE_API), {
    method: payload ? "POST" : "GET",
    headers: { Authorization: `Bearer ${process.env.SITE_TOKEN}`, "Content-Type": "application/json" },
    body: payload && JSON.stringify(payload),
  })
  if (!res.ok) throw new Error(`${route}: HTTP ${res.status}`)
  return (await res.json()) as T
}
