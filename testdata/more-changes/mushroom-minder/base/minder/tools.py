from . import controller

_ROOMS = range(1, 9)
_CO2_MIN, _CO2_MAX = 800, 2500


def room_report(room: int) -> dict:
  """Gets three days of temperature, humidity and CO2, with pickers' remarks.

  Args:
    room: Number painted on the door.
  """
  return controller.call("GET", f"/rooms/{room}")


def set_co2_target(room: int, ppm: int) -> dict:
  """Changes how much fresh air the dampers let in. Lower gives shorter stems.

  Args:
    room: Number painted on the door.
    ppm: Concentration the controller should hold.
  """
  if room not in _ROOMS or not _CO2_MIN <= ppm <= _CO2_MAX:
    return {"status": "error", "error_message": "Outside the permitted range."}
  return controller.call("PUT", f"/rooms/{room}/co2", {"ppm": ppm})


def start_cookout(room: int) -> dict:
  """Steams a room to 70 C, destroying the crop. For spent or diseased beds.

  Args:
    room: Number painted on the door.
  """
  return controller.call("POST", f"/rooms/{room}/cookout")
