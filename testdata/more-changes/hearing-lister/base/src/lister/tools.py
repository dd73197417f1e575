import os
import smtplib
from email.message import EmailMessage
from typing import Annotated

from langchain_core.tools import tool

from lister.diary import rows

Case = Annotated[int, "Case number"]


@tool
def correspondence(case: Case) -> list[dict]:
    """Letters from the parties, with their addresses and the dates they cannot attend."""
    return rows("SELECT sender, body FROM letters WHERE case_no = %s", case)


@tool
def free_sessions(after: Annotated[str, "Earliest date, ISO format"]) -> list[dict]:
    """The next twenty half-days that have both a room and a panel available."""
    return rows("SELECT id, starts FROM open_sessions WHERE starts > %s ORDER BY starts LIMIT 20", after)


@tool
def move_hearing(case: Case, session: Annotated[int, "Id of a free session"]) -> list[dict]:
    """Give up the case's present slot in the diary and take the chosen one."""
    return rows("UPDATE hearings SET session_id = %s WHERE case_no = %s RETURNING *", session, case)


@tool
def serve_notice(to: Annotated[str, "A party's email"], text: Annotated[str, "Full wording"]) -> str:
    """Email a party formal word of the new date. Use after the diary has been changed."""
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = "listing@tribunal.example", to, "Notice of hearing"
    mail.set_content(text)
    with smtplib.SMTP(os.environ["SMTP_RELAY"], timeout=30) as relay:
        relay.send_message(mail)
    return "served"


LOOKUPS = [correspondence, free_sessions]
ACTIONS = [move_hearing, serve_notice]
