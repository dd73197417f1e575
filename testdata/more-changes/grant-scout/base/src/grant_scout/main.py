from grant_scout.crew import GrantScout


def run():
    result = GrantScout().crew().kickoff()
    print(result.raw)


if __name__ == "__main__":
    run()
