from types import SimpleNamespace

from lido import callbacks


def test_reading_needs_no_manager():
  assert callbacks.ask_manager(SimpleNamespace(name='water_tests'), {}, None) is None
