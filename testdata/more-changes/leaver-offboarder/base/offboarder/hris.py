import os

import requests


class Hris:
    def __init__(self):
        self.url = os.environ['HRIS_URL']
        self.session = requests.Session()
        self.session.headers['X-Api-Key'] = os.environ['HRIS_API_KEY']

    def call(self, method, path, payload=None):
        response = self.session.request(method, self.url + path, json=payload, timeout=30)
        response.raise_for_status()
        return response.text
