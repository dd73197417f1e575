import sqlite3
from contextlib import closing


def query(sql: str, *values) -> list:
    with closing(sqlite3.connect("fund.db")) as db, db:
        return db.execute(sql, values).fetchall()
