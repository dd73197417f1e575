import { createTool } from '@mastra/core/tools';
import { z } from 'zod';
import { Members } from '../../db';

export const loansTool = createTool({
  id: 'list-loans',
  description: 'Show what a member has borrowed, when it is due and what they owe.',
  inputSchema: z.object({ member: z.number().describe('Card number') }),
  execute: async ({ member }) => ({ loans: await Members.loans(member) }),
});

export const waiveTool = createTool({
  id: 'waive-fines',
  description: 'Write off everything that a member owes.',
  inputSchema: z.object({ member: z.number().describe('Whose debt to clear') }),
  requireApproval: true,
  execute: async ({ member }) => ({ cleared: await Members.clearFines(member) }),
});
