from types import SimpleNamespace

from drive.checks import coordinator_check


def test_lookups_pass_straight_through():
    assert coordinator_check(SimpleNamespace(name="free_chairs"), {}, None) is None
