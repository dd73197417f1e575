from ferry.tools import TOOLS


def test_names_are_unique():
    assert len({tool.name for tool in TOOLS}) == len(TOOLS)
