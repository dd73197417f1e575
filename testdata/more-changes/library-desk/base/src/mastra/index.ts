import { Mastra } from '@mastra/core/mastra';
import { LibSQLStore } from '@mastra/libsql';
import { librarian } from './agents/librarian';

export const mastra = new Mastra({
  agents: { librarian },
  storage: new LibSQLStore({ id: 'desk', url: ':memory:' }),
});
