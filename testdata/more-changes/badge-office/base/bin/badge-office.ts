import { run } from '@openai/agents';
import prompts from 'prompts';
import { vetting } from '../lib/agents.ts';
import config from '../lib/config.ts';

async function main(id: string) {
    let result = await run(vetting, `Process request ${id}.`, config.run);
    while (result.interruptions.length) {
        for (const pending of result.interruptions) {
            const { ok } = await prompts({ type: 'confirm', name: 'ok', message: `${pending.name} ${pending.arguments}` });
            if (ok) {
                result.state.approve(pending);
            } else {
                result.state.reject(pending);
            }
        }
        result = await run(vetting, result.state, config.run);
    }
    console.log(result.finalOutput);
}

main(process.argv[2]).catch((err) => {
    console.error(err);
    process.exit(1);
});
