from pydantic_ai import DeferredToolRequests

from counter.desk import decide


def test_nothing_pending():
    assert decide(DeferredToolRequests()).approvals == {}
