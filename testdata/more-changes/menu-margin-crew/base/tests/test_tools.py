from kitchen.tools import SetMenuPrice


def test_refusal_changes_nothing(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: "n")
    assert "refused" in SetMenuPrice()._run(3, 950)
