export async function mes(method: "GET" | "POST" | "PUT", route: string, payload?: object): Promise<string> {
  const res = await fetch(new URL(route, process.env.MES_URL), {
    method,
    headers: { "X-Plant-Token": process.env.MES_TOKEN!, "Content-Type": "application/json" },
    body: payload && JSON.stringify(payload),
    signal: AbortSignal.timeout(20_000),
  })
  if (!res.ok) throw new Error(`MES ${method} ${route}: HTTP ${res.status}`)
  return res.text()
}
