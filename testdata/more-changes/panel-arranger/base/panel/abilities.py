from langchain_core.tools import StructuredTool
from langgraph.types import interrupt

from panel import OPTIONS, ats


def read_application(application: int):
    return ats.call('GET', f'/applications/{application}')


def panel_availability(application: int):
    return ats.call('GET', f'/applications/{application}/free-slots')


def send_invitations(application: int, starts_at: str):
    decision = interrupt(f'Invite the candidate and panel of {application} for {starts_at}?')
    if decision != 'send':
        raise PermissionError('The coordinator did not want these invitations sent.')
    return ats.call('POST', '/interviews', {'application': application, 'starts_at': starts_at})


def email_staff(mailbox: str, note: str):
    if mailbox not in OPTIONS['staff_mailboxes']:
        raise PermissionError(f"Mail may only go to {OPTIONS['staff_mailboxes']}.")
    return ats.call('POST', '/emails', {'to': mailbox, 'body': note})


ABILITIES = [
    StructuredTool.from_function(
        read_application,
        description="Get the candidate's CV, cover letter, time zone and current stage. Use this first.",
    ),
    StructuredTool.from_function(
        panel_availability,
        description='List the hours in the next fortnight when every interviewer for the role is free.',
    ),
    StructuredTool.from_function(
        send_invitations,
        description='Book the interview and email everyone involved. starts_at is an ISO 8601 time.',
    ),
    StructuredTool.from_function(
        email_staff,
        description='Mail a note to a team mailbox such as front-desk@example.com, say for a visitor pass.',
    ),
]
