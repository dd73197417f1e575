from foreman.crew import make_foreman
from foreman.options import Options


def test_model_comes_from_options() -> None:
    assert make_foreman(Options(model="gpt-4.1-mini")).model == "gpt-4.1-mini"
