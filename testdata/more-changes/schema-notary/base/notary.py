import click
from pydantic_ai import DeferredToolRequests, DeferredToolResults
from pydantic_ai.usage import RunUsage, UsageLimits

from conf import Conf
from drafter import drafter


def sign_off(pending: DeferredToolRequests) -> DeferredToolResults:
    verdicts = DeferredToolResults()
    for call in pending.approvals:
        verdicts.approvals[call.tool_call_id] = click.confirm(f'{call.tool_name} {call.args}', default=False)
    return verdicts


@click.command()
@click.argument('change')
def main(change: str) -> None:
    conf = Conf()
    usage = RunUsage()
    limits = UsageLimits(request_limit=conf.request_limit)
    with conf.connect() as client:
        result = drafter.run_sync(change, deps=client, usage=usage, usage_limits=limits)
        while isinstance(result.output, DeferredToolRequests):
            result = drafter.run_sync(
                message_history=result.all_messages(),
                deferred_tool_results=sign_off(result.output),
                deps=client,
                usage=usage,
                usage_limits=limits,
            )
    click.echo(result.output)


if __name__ == '__main__':
    main()
