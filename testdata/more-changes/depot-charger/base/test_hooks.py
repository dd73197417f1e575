import pytest

from hooks import ControllerSignOff


class Event:
    tool_use = {"name": "fleet_status", "input": {}}
    cancel_tool = False


def test_reads_do_not_prompt(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: pytest.fail("prompted"))
    ControllerSignOff().check(Event())
