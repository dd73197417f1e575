import os
import sqlite3


def connect():
    return sqlite3.connect(os.environ["ROTA_DB"])


def shifts_on(day):
    with connect() as db:
        return db.execute("SELECT id, staff_id, starts, note FROM shifts WHERE day = ?", (day,)).fetchall()


def assign(shift_id, staff_id):
    with connect() as db:
        db.execute("UPDATE shifts SET staff_id = ? WHERE id = ?", (staff_id, shift_id))
