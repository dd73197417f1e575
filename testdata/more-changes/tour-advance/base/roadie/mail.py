import json
import os
import smtplib
from email.message import EmailMessage
from pathlib import Path

from agents import function_tool

CONTACTS = set(json.loads(Path("contacts.json").read_text()))


@function_tool
def email_venue(to: str, subject: str, body: str) -> str:
    """Write to a promoter or house engineer about something the rider needs and the pack lacks."""
    if to not in CONTACTS:
        raise ValueError(f"{to} is not one of this tour's contacts")
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "tm@band.example", to, subject
    message.set_content(body)
    with smtplib.SMTP(os.environ["SMTP_HOST"]) as smtp:
        smtp.send_message(message)
    return "Sent."
