import sys
from datetime import date

from dotenv import load_dotenv

from rides.crew import RidesCrew


def main() -> int:
    load_dotenv()
    inputs = {"day": date.fromisoformat(sys.argv[1]).isoformat()}
    try:
        sheet = RidesCrew().crew().kickoff(inputs=inputs)
    except Exception as error:
        print(f"Planning failed: {error}", file=sys.stderr)
        return 1
    print(sheet.raw)
    return 0


if __name__ == "__main__":
    sys.exit(main())
