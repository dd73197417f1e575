import asyncio

import httpx
import pytest

from recall.erp import Erp


def test_server_error_raises():
    transport = httpx.MockTransport(lambda request: httpx.Response(500))
    erp = Erp(httpx.AsyncClient(base_url="https://erp.example.com", transport=transport))
    with pytest.raises(httpx.HTTPStatusError):
        asyncio.run(erp.read("/recalls"))
