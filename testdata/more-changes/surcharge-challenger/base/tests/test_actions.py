import asyncio

import pytest

import actions


def test_zero_dispute_is_refused():
    with pytest.raises(ValueError):
        asyncio.run(actions.file_dispute(1, 0, "nothing"))
