import assert from 'node:assert'
import test from 'node:test'
import { school } from '../src/school.js'

test('the server name matches the tool prefixes', () => assert.equal(school.name, 'school'))
