import sqlite3

from options import DATABASE


def query(sql: str) -> list[tuple]:
    db = sqlite3.connect(f"file:{DATABASE}?mode=ro", uri=True)
    try:
        db.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        return db.execute(sql).fetchmany(200)
    finally:
        db.close()
