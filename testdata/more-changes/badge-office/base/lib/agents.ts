import { Agent } from '@openai/agents';
import { getRequest, getTraining, grantAccess } from './tools.ts';

const issuer = new Agent({
    name: 'Issuer',
    handoffDescription: 'Programs badges once a request has been vetted.',
    instructions: 'Grant the vetted doors for no longer than a year, then state the decision.',
    tools: [grantAccess],
});

export const vetting = Agent.create({
    name: 'Vetting',
    instructions: 'Check that the applicant holds the courses each door needs. Hand over if any door qualifies.',
    tools: [getRequest, getTraining],
    handoffs: [issuer],
});
