import os
import sys

import requests
from dotenv import load_dotenv

from chemist import reformulate

BOOK = "https://glazebook.example.org/api"


def add_to_book(number, recipe):
    page = requests.post(
        f"{BOOK}/recipes/{number}/tests",
        json={"text": recipe},
        headers={"Authorization": f"Token {os.environ['GLAZEBOOK_TOKEN']}"},
        timeout=10,
    )
    page.raise_for_status()


def main():
    load_dotenv()
    number, problem = int(sys.argv[1]), sys.argv[2]
    recipe = reformulate(number, problem)
    print(recipe)
    if input("Add this to the glaze book? (yes/no) ") == "yes":
        add_to_book(number, recipe)


if __name__ == "__main__":
    main()
