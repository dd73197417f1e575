import assert from 'node:assert/strict';
import test from 'node:test';
import { toolkit } from '../src/toolkit.js';

test('there are tools', () => assert.ok(Object.keys(toolkit).length > 0));
