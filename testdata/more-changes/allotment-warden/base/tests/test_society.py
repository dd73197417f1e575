import httpx
import pytest

from warden.society import Society


def test_missing_plot_raises():
    transport = httpx.MockTransport(lambda request: httpx.Response(404))
    society = Society(httpx.Client(base_url="https://society.test", transport=transport))
    with pytest.raises(httpx.HTTPStatusError):
        society.read("/plots/999")
