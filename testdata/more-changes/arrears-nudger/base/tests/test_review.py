from nudger.review import decide


def test_no_rejects(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: "n")
    assert decide({"name": "retry_card", "args": {"invoice": 1}})["type"] == "reject"
