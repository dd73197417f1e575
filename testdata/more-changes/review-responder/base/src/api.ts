async function request(method: string, path: string, body?: unknown) {
  const res = await fetch(process.env.REVIEWS_URL + path, {
    method,
    headers: { Authorization: `Bearer ${process.env.REVIEWS_TOKEN}` },
    body: body === undefined ? undefined : JSON.stringify(body),
  })
  if (!res.ok) throw new Error(`${method} ${path}: HTTP ${res.status}`)
  return res.text()
}

export const api = {
  unanswered: () => request("GET", "/reviews?answered=false"),
  review: (id: string) => request("GET", `/reviews/${id}`),
  reply: (id: string, text: string) => request("POST", `/reviews/${id}/replies`, { text }),
}
