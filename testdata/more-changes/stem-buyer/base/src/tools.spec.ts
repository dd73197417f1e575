import assert from 'node:assert/strict';
import { it } from 'node:test';
import { browsing } from './tools.js';

it('can search the auction', () => assert.ok(browsing.some((t) => t.name === 'search_lots')));
