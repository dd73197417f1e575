import pytest

from offboarder.hooks import CallBudget


def test_budget_runs_out():
    budget = CallBudget(1)
    budget.spend(None)
    with pytest.raises(RuntimeError):
        budget.spend(None)
