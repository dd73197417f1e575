import os
from typing import Any

import requests


def call(method: str, path: str, body: Any = None) -> dict[str, Any]:
  try:
    response = requests.request(
        method,
        os.environ["CONTROLLER_URL"] + path,
        json=body,
        auth=("minder", os.environ["CONTROLLER_PASSWORD"]),
        timeout=15,
    )
    response.raise_for_status()
  except requests.RequestException as e:
    return {"status": "error", "error_message": str(e)}
  return {"status": "success", "data": response.json()}
