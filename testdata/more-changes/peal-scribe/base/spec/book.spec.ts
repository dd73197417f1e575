import { expect, test } from 'vitest';
import { inBook } from '../lib/book.js';

test('pages live under records/', () => {
    expect(inBook('index.md')).toMatch(/records.index\.md$/);
});
