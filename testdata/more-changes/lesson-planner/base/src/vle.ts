export async function vle(route: string, payload?: unknown) {
  const res = await fetch(new URL(route, process.env.VLE_URL), {
    method: payload ? 'POST' : 'GET',
    headers: { Authorization: 'Bearer ' + process.env.VLE_TOKEN, 'Content-Type': 'application/json' },
    body: payload ? JSON.stringify(payload) : undefined,
  })
  const text = await res.text()
  return { content: [{ type: 'text' as const, text }], isError: !res.ok }
}
