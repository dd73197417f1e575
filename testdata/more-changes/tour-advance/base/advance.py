import sys

from agents import Runner

from roadie.crew import advancer


def main():
    result = Runner.run_sync(advancer, " ".join(sys.argv[1:]), max_turns=18)
    print(result.final_output)


if __name__ == "__main__":
    main()
