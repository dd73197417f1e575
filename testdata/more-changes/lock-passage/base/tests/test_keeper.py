from passage import keeper


def test_refusal_skips_the_action(monkeypatch):
    monkeypatch.setattr(keeper, "interrupt", lambda question: "no")
    calls = []
    assert "refused" in keeper.keeper_agrees(lambda: calls.append(1))()
    assert not calls
