import argparse
import asyncio

from agents import MaxTurnsExceeded, Runner

from .corebank import Claim
from .reviewer import reviewer
from .signoff import collect_signatures


async def review(options: argparse.Namespace) -> str:
    claim = Claim(options.reference)
    task = f"Review claim {claim.reference}."
    result = await Runner.run(reviewer, task, context=claim, max_turns=options.turns)
    while result.interruptions:
        result = await Runner.run(reviewer, collect_signatures(result), max_turns=options.turns)
    return result.final_output


def main() -> None:
    parser = argparse.ArgumentParser(prog="dormancy")
    parser.add_argument("reference")
    parser.add_argument("--turns", type=int, default=14)
    options = parser.parse_args()
    try:
        print(asyncio.run(review(options)))
    except MaxTurnsExceeded:
        parser.exit(3, f"Unfinished after {options.turns} turns.\n")
