from warranty.console import decide


def test_enter_rejects(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: "")
    assert decide({"name": "ship_part", "args": {}}) == {"type": "reject"}
