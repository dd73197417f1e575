export async function store(route: string, payload?: object): Promise<string> {
  const res = await fetch(new URL(route, process.env.STORE_URL), {
    method: payload ? "POST" : "GET",
    headers: { Authorization: `Bearer ${process.env.STORE_TOKEN}`, "Content-Type": "application/json" },
    body: payload && JSON.stringify(payload),
  })
  if (!res.ok) throw new Error(`Store returned ${res.status} for ${route}`)
  return res.text()
}
