from langchain_core.tools import tool
from langgraph.types import interrupt

from attendance.mis import call_mis


def officer_approves(proposal):
    if interrupt(proposal) is not True:
        raise PermissionError('the attendance officer said no')


@tool
def missing_pupils(group: str) -> str:
    """List the pupils in a class or year group who have no mark this morning. Use it first."""
    return call_mis('GET', '/register/gaps', params={'group': group})


@tool
def parent_messages(pupil_id: int) -> str:
    """Return the emails and voicemail transcripts that a pupil's family left today."""
    return call_mis('GET', f'/pupils/{pupil_id}/messages')


@tool
def record_absence(pupil_id: int, code: str) -> str:
    """Write a code into the legal register: I for illness, M for medical, O for unauthorised."""
    officer_approves(f'Mark pupil {pupil_id} as {code}')
    return call_mis('PUT', f'/pupils/{pupil_id}/marks/today', json={'code': code})


@tool
def text_guardian(pupil_id: int, text: str) -> str:
    """Send an SMS to a pupil's first contact. Use it when nobody has explained the absence."""
    officer_approves(f'Text the guardian of pupil {pupil_id}: {text}')
    return call_mis('POST', '/sms', json={'pupil': pupil_id, 'text': text})


OFFICE_TOOLS = [missing_pupils, parent_messages, record_absence, text_guardian]
