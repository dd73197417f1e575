from affineur.toolsets import cellar, stock


def test_every_tool_is_described() -> None:
    assert all(tool.description for tool in (cellar.tools | stock.tools).values())
