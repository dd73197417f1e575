import sqlite3
import subprocess
import sys

import docker

from . import CONFIG
from .registry import action


@action("Streams, revenue and contract share per track for one artist and quarter (e.g. 2026Q3).")
def statement(artist: str, quarter: str):
    db = sqlite3.connect(CONFIG["database"])
    sql = "SELECT track, streams, cents, share, distributor_note FROM earnings WHERE artist = ? AND quarter = ?"
    return db.execute(sql, (artist, quarter)).fetchall()


@action("Evaluate a Python script for splits and recoupment. Print the figures you need.", ask=True)
def calculate(script: str):
    options = CONFIG["calculator"]
    if options["runtime"] == "host":
        return subprocess.check_output([sys.executable, "-c", script], text=True, timeout=20)
    return docker.from_env().containers.run(
        options["image"], ["timeout", "20", "python", "-c", script],
        network_disabled=True, mem_limit="128m", remove=True,
    ).decode()


@action("Add a bank transfer to Friday's payment run. The amount is in euro cents.", ask=True)
def queue_payout(artist: str, cents: int):
    with sqlite3.connect(CONFIG["database"]) as db:
        return db.execute("INSERT INTO payouts (artist, cents) VALUES (?, ?)", (artist, cents)).lastrowid
