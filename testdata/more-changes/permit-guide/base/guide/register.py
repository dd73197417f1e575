import os

import requests


class Register:
    def __init__(self):
        self.url = os.environ["LICENSING_URL"]
        self.session = requests.Session()
        self.session.headers["Authorization"] = f"Bearer {os.environ['LICENSING_TOKEN']}"

    def application(self, number):
        response = self.session.get(f"{self.url}/applications/{int(number)}", timeout=20)
        response.raise_for_status()
        return response.text

    def grant(self, number, until):
        response = self.session.post(f"{self.url}/permits", json={"application": number, "until": until}, timeout=20)
        response.raise_for_status()
        return response.text
