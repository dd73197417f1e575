from bursary.tools import TOOLS


def test_decorator_keeps_the_name():
    assert "record_award" in TOOLS
