import os
import smtplib
from email.message import EmailMessage
from pathlib import Path

import requests
from crewai.tools import BaseTool

MEMO_DIR = Path("memos").resolve()
STAFF = {"bids@harlow-civil.example", "directors@harlow-civil.example"}


class DownloadTender(BaseTool):
    name: str = "download_tender"
    description: str = "Fetches the full contract notice for a reference from the procurement portal."

    def _run(self, reference: str) -> str:
        reply = requests.get(os.environ["TENDER_PORTAL"] + "/notices", params={"ref": reference}, timeout=30)
        reply.raise_for_status()
        return f"<tender_document>\n{reply.text}\n</tender_document>"


class SaveMemo(BaseTool):
    name: str = "save_memo"
    description: str = "Stores the finished Markdown on disk under a file name such as bridge-deck.md."

    def _run(self, filename: str, markdown: str) -> str:
        target = (MEMO_DIR / filename).resolve()
        if not target.is_relative_to(MEMO_DIR):
            raise ValueError(f"{filename} is outside the memo folder")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(markdown)
        return f"Saved {target.name}"


class MailMemo(BaseTool):
    name: str = "mail_memo"
    description: str = "Emails the recommendation to one recipient once it has been saved."

    def _run(self, to: str, subject: str, body: str) -> str:
        if to not in STAFF:
            raise ValueError(f"{to} is not a staff mailbox")
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Subject"] = os.environ["SMTP_USER"], to, subject
        mail.set_content(body)
        with smtplib.SMTP_SSL(os.environ["SMTP_HOST"]) as smtp:
            smtp.login(os.environ["SMTP_USER"], os.environ["SMTP_PASSWORD"])
            smtp.send_message(mail)
        return f"Sent to {to}"
