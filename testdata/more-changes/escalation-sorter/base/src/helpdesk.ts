export async function helpdesk(method: "GET" | "POST", path: string, body?: unknown): Promise<string> {
  const res = await fetch(new URL(path, process.env.HELPDESK_URL), {
    method,
    headers: { Authorization: `Bearer ${process.env.HELPDESK_TOKEN}`, "Content-Type": "application/json" },
    body: body === undefined ? undefined : JSON.stringify(body),
  })
  if (!res.ok) throw new Error(`${method} ${path} failed with ${res.status}`)
  return res.text()
}
