import { expect, test } from 'vitest';
import { bookFilm } from '../src/mastra/tools.js';

test('booking keeps its id', () => {
  expect(bookFilm.id).toBe('book-film');
});
