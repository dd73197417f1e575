from os import environ

from httpx import Client


class Plant:
    def __init__(self) -> None:
        self._http = Client(
            base_url=environ["HATCHERY_URL"],
            headers={"Authorization": f"Token {environ['HATCHERY_TOKEN']}"},
        )

    def read(self, path: str) -> str:
        return self._http.get(path).raise_for_status().text

    def put(self, path: str, **setting: float) -> str:
        return self._http.put(path, json=setting).raise_for_status().text
