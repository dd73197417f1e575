from pydantic_ai import DeferredToolRequests

from dome.night import review


def test_nothing_pending_means_no_decisions():
    assert review(DeferredToolRequests()).approvals == {}
