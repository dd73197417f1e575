import os
import smtplib
from email.mime.text import MIMEText

from crewai.tools import BaseTool
from pydantic import BaseModel, Field


class MailInput(BaseModel):
    to: str = Field(..., description="One address")
    body: str = Field(..., description="Plain text")


class MailTool(BaseTool):
    name: str = "Mail the team"
    description: str = "Deliver a plain-text message to one of the charity's fundraisers."
    args_schema: type[BaseModel] = MailInput
    recipients: list[str] = ["fundraising@example.org", "director@example.org"]

    def _run(self, to: str, body: str) -> str:
        if to not in self.recipients:
            return f"Error: {to} is not on the team list."
        try:
            with smtplib.SMTP(os.environ["SMTP_HOST"]) as server:
                server.sendmail("scout@example.org", [to], MIMEText(body).as_string())
        except OSError as exc:
            return f"Error: could not send: {exc}"
        return "Sent."
