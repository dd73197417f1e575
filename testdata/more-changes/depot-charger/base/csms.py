import functools
import logging
import os

import boto3
import requests

log = logging.getLogger("csms")


@functools.cache
def session():
    token = boto3.client("secretsmanager").get_secret_value(SecretId="depot/csms")["SecretString"]
    s = requests.Session()
    s.headers["Authorization"] = f"Bearer {token}"
    return s


def call(method, path, body=None):
    log.info("%s %s", method, path)
    r = session().request(method, os.environ["CSMS_URL"] + path, json=body, timeout=10)
    r.raise_for_status()
    return r.text
