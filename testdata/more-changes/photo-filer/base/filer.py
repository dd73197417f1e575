import argparse
import os

from dotenv import load_dotenv

load_dotenv("filer.env")

import guard  # noqa: E402
import loop  # noqa: E402


def parse():
    p = argparse.ArgumentParser()
    p.add_argument("request")
    p.add_argument("--model", default=os.getenv("FILER_MODEL"))
    p.add_argument("--max-turns", type=int, default=30)
    p.add_argument("--yes", action="store_true", help="never ask")
    return p.parse_args()


if __name__ == "__main__":
    args = parse()
    if args.yes:
        guard.ENABLED = False
    print(loop.run(args.request, args.model, args.max_turns))
