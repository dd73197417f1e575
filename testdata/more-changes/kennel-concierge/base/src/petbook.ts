export async function petbook(route: string, payload?: object) {
  const res = await fetch(new URL(route, process.env.PETBOOK_URL), {
    method: payload ? "POST" : "GET",
    headers: { "x-api-key": process.env.PETBOOK_KEY!, "content-type": "application/json" },
    body: payload && JSON.stringify(payload),
  });
  if (!res.ok) {
    throw new Error(`PetBook ${res.status} on ${route}`);
  }
  return res.json();
}
