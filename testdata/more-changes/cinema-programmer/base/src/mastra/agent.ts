import { Agent } from '@mastra/core/agent';
import { admissions, bookFilm, offers } from './tools.js';

const HOUSE_STYLE = 'You programme a two-screen cinema. Keep one family title on at weekends.';

export const programmer = new Agent({
  id: 'programmer',
  name: 'Programmer',
  instructions: HOUSE_STYLE,
  model: 'openai/gpt-4.1',
  tools: { admissions, offers, bookFilm },
});
