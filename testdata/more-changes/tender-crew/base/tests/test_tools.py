import pytest

from bidding.tools import DownloadTender


def test_portal_must_be_configured(monkeypatch):
    monkeypatch.delenv("TENDER_PORTAL", raising=False)
    with pytest.raises(KeyError):
        DownloadTender()._run("2027/S-004-118")
