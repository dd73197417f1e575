import { tool } from '@langchain/core/tools';
import { z } from 'zod';
import { api } from './api.js';

const listRecords = tool(() => api('GET', '/records'), {
  name: 'list_records',
  description: 'Return the whole zone as it is now. Use before any edit.',
  schema: z.object({}),
});

const setRecord = tool((record) => api('PUT', '/records', record), {
  name: 'set_record',
  description: 'Create or overwrite one entry in the live zone.',
  schema: z.object({ host: z.string(), kind: z.string(), value: z.string() }),
});

export const tools = [listRecords, setRecord];
