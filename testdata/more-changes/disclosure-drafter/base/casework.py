import json
import os
import urllib.request


def exchange(path, body=None):
    request = urllib.request.Request(
        os.environ['CASEWORK_URL'] + path,
        data=None if body is None else json.dumps(body).encode(),
        headers={'Authorization': 'Bearer %s' % os.environ['CASEWORK_TOKEN'],
                 'Content-Type': 'application/json'})
    with urllib.request.urlopen(request, timeout=30) as response:
        return response.read().decode()
