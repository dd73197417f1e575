import os

import requests


class PracticeSystem:
    def __init__(self):
        self.url = os.environ['PMS_URL']
        self.session = requests.Session()
        self.session.headers['X-Api-Key'] = os.environ['PMS_API_KEY']

    def fetch(self, path, **params):
        reply = self.session.get(self.url + path, params=params, timeout=30)
        reply.raise_for_status()
        return reply.json()

    def submit(self, path, **fields):
        reply = self.session.post(self.url + path, json=fields, timeout=30)
        reply.raise_for_status()
        return reply.json()
