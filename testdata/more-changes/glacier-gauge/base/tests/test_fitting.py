from unittest import mock

import pytest

from gauge.fitting import RunAnalysis


def test_declined_script_does_not_run():
    with mock.patch("builtins.input", return_value=""), pytest.raises(PermissionError):
        RunAnalysis().forward("print(1)")
