from pacer.settings import SETTINGS


def test_a_model_is_named():
    assert SETTINGS["agent"]["model"]
