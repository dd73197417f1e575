from choir.tools import hire_copies


def test_hire_arguments():
    assert set(hire_copies.args) == {"offer", "copies"}
