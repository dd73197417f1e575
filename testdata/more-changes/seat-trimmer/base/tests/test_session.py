import pytest

from seat_trimmer.session import Session


def test_credit_is_drawn_down():
    session = Session(billing=None)
    session.draw_credit(1800)
    assert session.credit_left_cents == 3200


def test_negative_credit_is_refused():
    with pytest.raises(ValueError):
        Session(billing=None).draw_credit(-1)
