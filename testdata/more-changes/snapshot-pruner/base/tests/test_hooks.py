from pruner.hooks import TurnCap


def test_turns_are_counted():
    cap = TurnCap(3)
    cap.count(None)
    assert cap.turns == 1
