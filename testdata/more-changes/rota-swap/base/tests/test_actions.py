from rota import actions


def test_refusal_changes_nothing(monkeypatch):
    monkeypatch.setattr(actions, "interrupt", lambda _: "refuse")
    assert "refused" in actions.reassign_shift(1, 2)
