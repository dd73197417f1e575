from types import SimpleNamespace

from hunters.team import engineer_review


def test_default_is_refusal(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: "")
    assert not engineer_review(SimpleNamespace(code="print(1)")).approved
