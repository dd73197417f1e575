import httpx

from picker.forge import Forge


def test_empty_body_is_none():
    assert Forge._body(httpx.Response(204)) is None
