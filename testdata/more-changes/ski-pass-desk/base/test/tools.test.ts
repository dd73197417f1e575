import { expect, test } from 'vitest';
import { tools } from '../src/tools.js';

test('every tool can run', () => {
  for (const t of Object.values(tools)) expect(t.execute).toBeDefined();
});
