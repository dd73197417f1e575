import { tool } from '@openai/agents';
import { z } from 'zod';
import { acs } from './acs.ts';

export const getRequest = tool({
    name: 'get_request',
    description: 'Who is asking, for which doors, and the justification they typed.',
    parameters: z.object({ id: z.number() }),
    execute: ({ id }) => acs('GET', `/requests/${id}`),
});

export const getTraining = tool({
    name: 'get_training',
    description: 'Safety courses a person has passed, with their expiry dates.',
    parameters: z.object({ person: z.number() }),
    execute: ({ person }) => acs('GET', `/people/${person}/courses`),
});

export const grantAccess = tool({
    name: 'grant_access',
    description: "Make a person's badge open a door until the given date.",
    parameters: z.object({ person: z.number(), door: z.string(), until: z.string() }),
    needsApproval: true,
    async execute(grant) {
        return await acs('POST', '/grants', grant);
    },
});
