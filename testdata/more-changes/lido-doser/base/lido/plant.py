import os

import requests


def call(method, path, **fields):
  reply = requests.request(
      method,
      os.environ['PLANT_URL'] + path,
      headers={'X-Api-Key': os.environ['PLANT_KEY']},
      json=fields or None,
      timeout=15,
  )
  reply.raise_for_status()
  return reply.json()
