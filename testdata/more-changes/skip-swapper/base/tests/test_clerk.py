from office.clerk import clerk


def test_tool_names_are_unique():
    names = [tool.name for tool in clerk.tools]
    assert len(names) == len(set(names))
