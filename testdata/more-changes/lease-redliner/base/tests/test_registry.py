from redliner.registry import HANDLERS, SPECS


def test_specs_and_handlers_agree():
    assert {spec["name"] for spec in SPECS} == set(HANDLERS)
