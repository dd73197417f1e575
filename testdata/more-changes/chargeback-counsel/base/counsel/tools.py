import requests
from langchain.tools import tool

from counsel.settings import Settings


def make_tools(settings: Settings):
    http = requests.Session()
    http.headers["X-Key"] = settings.backoffice_key.get_secret_value()

    def call(verb, path, body=None):
        response = http.request(verb, settings.backoffice_url + path, json=body, timeout=20)
        response.raise_for_status()
        return response.text

    @tool
    def dispute_file(dispute_id: str) -> str:
        """The cardholder's statement, the bank's reason code, the folio and key-card records."""
        return call("GET", f"/disputes/{dispute_id}")

    @tool
    def contest(dispute_id: str, argument: str) -> str:
        """File our rebuttal with the card network. Only one submission is allowed."""
        return call("POST", f"/disputes/{dispute_id}/evidence", {"argument": argument})

    @tool
    def concede(dispute_id: str) -> str:
        """Accept liability, so that the guest is refunded in full."""
        return call("POST", f"/disputes/{dispute_id}/accept")

    return [dispute_file, contest, concede]
