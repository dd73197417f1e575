import { settings } from './settings'

export async function erp<T = unknown>(method: 'GET' | 'POST', path: string, body?: object): Promise<T> {
  const headers = { 'x-api-token': settings.erp.token ?? '', 'content-type': 'application/json' }
  const res = await fetch(new URL(path, settings.erp.url), { method, headers, body: body && JSON.stringify(body) })
  if (!res.ok) throw new Error(`ERP ${method} ${path} failed with ${res.status}`)
  return (await res.json()) as T
}
