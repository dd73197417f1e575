import os

import requests

BASE = os.environ["PRACTICE_URL"]
session = requests.Session()
session.headers["Authorization"] = "Bearer " + os.environ["PRACTICE_TOKEN"]


def find_appointments(client_id: int) -> dict:
  """Lists a client's upcoming visits, with the notes they left when booking."""
  try:
    response = session.get(f"{BASE}/clients/{client_id}/appointments", timeout=10)
    response.raise_for_status()
  except requests.RequestException as e:
    return {"status": "error", "error_message": str(e)}
  return {"status": "success", "appointments": response.json()}


def cancel_appointment(appointment_id: int) -> dict:
  """Frees a booked slot and texts the owner."""
  session.delete(f"{BASE}/appointments/{appointment_id}", timeout=10).raise_for_status()
  return {"status": "success"}


def refund_fee(invoice_id: int, amount: float) -> dict:
  """Pays a late-cancellation charge back to the client's card."""
  response = session.post(f"{BASE}/refunds", json={"invoice": invoice_id, "amount": amount}, timeout=10)
  response.raise_for_status()
  return {"status": "success"}
