from types import SimpleNamespace

from hall.callbacks import ask_volunteer


def test_reading_needs_no_answer():
    assert ask_volunteer(SimpleNamespace(name="view_booking"), {}, None) is None
