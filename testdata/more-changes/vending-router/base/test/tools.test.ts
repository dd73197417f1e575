import { expect, test } from 'vitest';
import { dispatchVan } from '../src/tools.js';

test('dispatch is a function tool', () => {
  expect(dispatchVan.type).toBe('function');
});
