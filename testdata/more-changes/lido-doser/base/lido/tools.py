from . import plant


def water_tests() -> dict:
  """Returns today's pH, chlorine and clarity for every pool. Call before dosing."""
  return plant.call('GET', '/tests/today')


def swimmer_comments() -> dict:
  """Returns what the public wrote on the feedback form in the last day."""
  return plant.call('GET', '/feedback')


def dose(pool: str, chemical: str, millilitres: int) -> dict:
  """Pumps hypochlorite, acid or flocculant into the named pool's water."""
  return plant.call('POST', '/doses', pool=pool, chemical=chemical, ml=millilitres)


def close_session(session_id: int, reason: str) -> dict:
  """Cancels a public swim, then texts and refunds everyone who booked it."""
  return plant.call('POST', f'/sessions/{session_id}/cancel', reason=reason)
