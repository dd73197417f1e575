import sys

from dotenv import load_dotenv

from bidding.crew import BidCrew


def main():
    load_dotenv()
    outcome = BidCrew().crew().kickoff(inputs={"reference": sys.argv[1]})
    print(outcome.raw)


if __name__ == "__main__":
    main()
