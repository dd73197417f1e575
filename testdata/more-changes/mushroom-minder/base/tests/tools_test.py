from unittest import mock

from minder import tools


def test_report_asks_for_the_right_room():
  with mock.patch.object(tools.controller, "call") as call:
    tools.room_report(4)
  call.assert_called_once_with("GET", "/rooms/4")
