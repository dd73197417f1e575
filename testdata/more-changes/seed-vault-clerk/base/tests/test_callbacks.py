from types import SimpleNamespace

from vault.callbacks import curator_gate


def test_lookups_pass_straight_through():
    assert curator_gate(SimpleNamespace(name="viability"), {}, None) is None
