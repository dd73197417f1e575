import httpx

from registry import unwrap


def test_unwrap_returns_the_body():
    assert unwrap(httpx.Response(200, json={'id': 4})) == {'id': 4}
