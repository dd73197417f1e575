export async function depot(method: "GET" | "POST", path: string, body?: object): Promise<string> {
  const res = await fetch(new URL(path, process.env.DEPOT_URL), {
    method,
    headers: { Authorization: `Bearer ${process.env.DEPOT_TOKEN}`, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  })
  if (!res.ok) {
    throw new Error(`${method} ${path} failed with ${res.status}`)
  }
  return res.text()
}
