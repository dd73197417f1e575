import assert from 'node:assert';
import test from 'node:test';
import { createAnalyst } from '../agent/analyst.js';

test('the analyst can tally', () => assert.ok(createAnalyst().tools.tally));
