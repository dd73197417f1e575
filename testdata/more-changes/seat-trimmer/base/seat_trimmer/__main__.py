import argparse
import asyncio

from agents import AgentsException

from .billing import Billing
from .renewal import prepare
from .session import Session


def main() -> None:
    parser = argparse.ArgumentParser(prog="seat_trimmer")
    parser.add_argument("request")
    args = parser.parse_args()
    session = Session(billing=Billing())
    try:
        print(asyncio.run(prepare(args.request, session)))
    except AgentsException as exc:
        raise SystemExit(f"Renewal not prepared: {exc}") from exc


if __name__ == "__main__":
    main()
