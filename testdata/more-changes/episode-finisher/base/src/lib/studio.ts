const headers = () => ({
  Authorization: `Bearer ${process.env.STUDIO_TOKEN}`,
  "Content-Type": "application/json",
});

async function unwrap(res: Response) {
  if (res.status >= 400) throw new Error(`studio: ${res.status} ${await res.text()}`);
  return res.json();
}

export const load = (path: string) => fetch(process.env.STUDIO_API + path, { headers: headers() }).then(unwrap);

export const save = (path: string, data: unknown) =>
  fetch(process.env.STUDIO_API + path, { method: "PUT", headers: headers(), body: JSON.stringify(data) }).then(unwrap);
