import sys

from dotenv import load_dotenv

from surveyor.crew import BloatCrew


def main():
    load_dotenv()
    inputs = {'complaint': ' '.join(sys.argv[1:])}
    report = BloatCrew().crew().kickoff(inputs=inputs)
    print(report.raw)


if __name__ == '__main__':
    main()
