import os
import smtplib
from email.message import EmailMessage

from langchain.tools import tool

from churn import crm


@tool
def account_history(account_id: int) -> str:
    """List the logins, tickets and invoices of one customer, oldest first."""
    return "\n".join(map(str, crm.history(account_id)))


@tool
def recent_feedback() -> list[str]:
    """Return what customers typed into the cancellation form lately."""
    return crm.latest_feedback()


@tool
def send_email(to: str, subject: str, body: str) -> str:
    """Deliver a win-back message to a customer from the success team's address."""
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "success@example.com", to, subject
    message.set_content(body)
    with smtplib.SMTP(os.environ["SMTP_HOST"]) as smtp:
        smtp.send_message(message)
    return "sent"


TOOLS = [account_history, recent_feedback, send_email]
