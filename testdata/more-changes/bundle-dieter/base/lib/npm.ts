export async function lookUp(name: string) {
  const res = await fetch(`https://registry.npmjs.org/${encodeURIComponent(name)}`)
  if (!res.ok) throw new Error(`npm answered ${res.status} for ${name}`)
  const { readme = "" } = (await res.json()) as { readme?: string }
  return { name, readme: readme.slice(0, 4000) }
}
