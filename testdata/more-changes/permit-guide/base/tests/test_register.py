import pytest

from guide.register import Register


def test_needs_configuration(monkeypatch):
    monkeypatch.delenv("LICENSING_URL", raising=False)
    with pytest.raises(KeyError):
        Register()
