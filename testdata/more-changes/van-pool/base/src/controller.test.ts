import assert from 'node:assert';
import test from 'node:test';
import { controller } from './controller.js';

test('tool names are unique', () => {
  assert.equal(new Set(controller.tools.map((t) => t.name)).size, controller.tools.length);
});
