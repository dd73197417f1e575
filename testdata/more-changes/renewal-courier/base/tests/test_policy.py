import pytest

from courier.policy import check_discount


def test_negative_discount_is_refused() -> None:
    with pytest.raises(ValueError):
        check_discount(-5)
