import Anthropic from '@anthropic-ai/sdk';
import { definitions, perform } from './tools.js';

export type Outcome = { kind: 'done' | 'limit'; text: string };

const BRIEF = 'You keep the record book of a ringing guild. Prove the composition, file a page, update the index.';

export async function transcribe(report: string, { maxTurns = 20 } = {}): Promise<Outcome> {
    const client = new Anthropic();
    const messages: Anthropic.MessageParam[] = [{ role: 'user', content: report }];

    for (let turn = 1; turn <= maxTurns; turn++) {
        const reply = await client.messages.create({
            model: 'claude-sonnet-4-5',
            max_tokens: 4096,
            system: BRIEF,
            tools: definitions,
            messages,
        });
        if (reply.stop_reason !== 'tool_use') {
            const text = reply.content.map(b => (b.type === 'text' ? b.text : '')).join('');
            return { kind: reply.stop_reason === 'max_tokens' ? 'limit' : 'done', text };
        }
        const results: Anthropic.ToolResultBlockParam[] = [];
        for (const block of reply.content) {
            if (block.type === 'tool_use') results.push(await answer(block));
        }
        messages.push({ role: 'assistant', content: reply.content }, { role: 'user', content: results });
    }
    return { kind: 'limit', text: `Gave up after ${maxTurns} turns.` };
}

async function answer({ id, name, input }: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
    try {
        return { type: 'tool_result', tool_use_id: id, content: await perform(name, input as Record<string, string>) };
    } catch (e) {
        return { type: 'tool_result', tool_use_id: id, content: String(e), is_error: true };
    }
}
