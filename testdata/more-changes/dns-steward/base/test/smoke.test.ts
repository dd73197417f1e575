import assert from 'node:assert/strict';
import test from 'node:test';
import { tools } from '../src/tools.js';

test('there are tools', () => assert.ok(Object.keys(tools).length > 0));
