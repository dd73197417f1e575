"""Functions the model may call."""

import os

import httpx


def _call(method: str, path: str, body: dict | None = None) -> dict:
    headers = {"Authorization": "Bearer " + os.environ["CASHLESS_TOKEN"]}
    try:
        response = httpx.request(method, os.environ["CASHLESS_URL"] + path, json=body, headers=headers)
        response.raise_for_status()
    except httpx.HTTPError as e:
        return {"status": "error", "error_message": str(e)}
    return {"status": "success", "data": response.json()}


def get_statement(pupil: int) -> dict:
    """Retrieves the last 30 days of top-ups and till purchases on a pupil's account."""
    return _call("GET", f"/pupils/{pupil}/statement")


def get_entitlement(pupil: int) -> dict:
    """Tells whether the pupil qualifies for free meals, and from which date."""
    return _call("GET", f"/pupils/{pupil}/entitlement")


def credit_account(pupil: int, pence: int, reason: str) -> dict:
    """Pays money back onto the balance. Use only for a mistake visible in the statement."""
    return _call("POST", f"/pupils/{pupil}/credits", {"pence": pence, "reason": reason})
