import assert from 'node:assert/strict';
import test from 'node:test';
import {PlanStore} from '../src/PlanStore.js';

test('plans stay in their folder', async () => {
	await assert.rejects(new PlanStore().save('../week.md', ''));
});
