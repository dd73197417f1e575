import { Agent } from '@mastra/core/agent';
import { chatTool } from '../tools/chat';
import { loansTool, waiveTool } from '../tools/loans';

export const librarian = new Agent({
  id: 'librarian',
  name: 'Librarian',
  model: 'openai/gpt-4.1',
  instructions: 'You help at a library counter. Look at the loans before you change anything.',
  tools: { loansTool, waiveTool, chatTool },
});
