from rounds import tools


def test_tool_names():
    assert tools.book_visit.name == "book_visit"
