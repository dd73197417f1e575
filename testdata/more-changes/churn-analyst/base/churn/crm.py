import os
import sqlite3
from contextlib import closing


def connect() -> sqlite3.Connection:
    return sqlite3.connect(os.environ["CRM_DB"])


def history(account_id: int) -> list[tuple]:
    with closing(connect()) as db:
        return db.execute("SELECT at, kind, body FROM events WHERE account = ?", (account_id,)).fetchall()


def latest_feedback() -> list[str]:
    with closing(connect()) as db:
        return [row[0] for row in db.execute("SELECT body FROM customer_feedback ORDER BY at DESC LIMIT 10")]
