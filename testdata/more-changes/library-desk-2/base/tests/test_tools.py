from desk.tools import TOOLS


def test_names_are_unique():
    assert len({t.name for t in TOOLS}) == len(TOOLS)
