import httpx

from .settings import settings


class Ledger:
    def __init__(self) -> None:
        token = settings.ledger_token.get_secret_value()
        self._http = httpx.Client(base_url=settings.ledger_url, headers={"Authorization": f"Bearer {token}"})

    def claim(self, claim_id: int) -> dict:
        return self._http.get(f"/claims/{claim_id}").raise_for_status().json()

    def receipts(self, claim_id: int) -> list[dict]:
        response = self._http.get(f"/claims/{claim_id}/receipts")
        response.raise_for_status()
        return response.json()

    def pay(self, claim_id: int, amount: float) -> dict:
        return self._http.post("/payments", json={"claim": claim_id, "amount": amount}).raise_for_status().json()

    def reject(self, claim_id: int, reason: str) -> None:
        self._http.patch(f"/claims/{claim_id}", json={"state": "rejected", "reason": reason}).raise_for_status()
