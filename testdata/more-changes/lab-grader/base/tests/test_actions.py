from grader.actions import REGISTRY


def test_registered():
    assert "try_code" in REGISTRY
