import smtplib
import sqlite3
from contextlib import closing
from email.message import EmailMessage

from . import CONFIG
from .kit import ACTIONS, action, signed_off

__all__ = ["ACTIONS"]


@action
def query(sql: str):
    """Read from the gauges, calibrations, measurements and lots tables with one SQLite statement."""
    with closing(sqlite3.connect(f"file:{CONFIG['database']}?mode=ro", uri=True)) as db:
        db.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        return db.execute(sql).fetchmany(200)


@action
@signed_off
def hold_lot(lot: str, reason: str):
    """Block a batch of parts from shipping until it has been measured again."""
    with closing(sqlite3.connect(CONFIG["database"])) as db, db:
        changed = db.execute("UPDATE lots SET status = 'HOLD', note = ? WHERE id = ?", (reason, lot)).rowcount
    if not changed:
        raise LookupError(f"no lot {lot}")
    return f"{lot} is on hold"


@action
def mail_lead(address: str, text: str):
    """Tell a production lead which batches to pull. Use it after the holds are in place."""
    if address not in CONFIG["leads"]:
        raise ValueError(f"choose one of {CONFIG['leads']}")
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = "quality@example.com", address, "Gauge recall"
    mail.set_content(text)
    with smtplib.SMTP(CONFIG["smtp_host"], timeout=20) as relay:
        relay.send_message(mail)
    return "sent"
