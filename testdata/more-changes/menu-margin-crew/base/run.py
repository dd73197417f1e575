import argparse

from dotenv import load_dotenv

from kitchen.crew import MarginCrew

if __name__ == "__main__":
    load_dotenv()
    parser = argparse.ArgumentParser()
    parser.add_argument("section", choices=["starters", "mains", "desserts"])
    section = parser.parse_args().section
    print(MarginCrew().crew().kickoff(inputs={"section": section}).raw)
