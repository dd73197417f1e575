import assert from 'node:assert'
import test from 'node:test'
import { AuditApi } from '../src/audit.js'

test('a 503 rejects', async (t) => {
  t.mock.method(globalThis, 'fetch', async () => new Response('', { status: 503 }))
  await assert.rejects(new AuditApi('https://audit.example.org', 'x').send('GET', '/findings'))
})
