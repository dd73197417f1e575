from drive import donors


def free_chairs(session: int) -> dict:
    """Report the unbooked appointment times and the blood groups most needed."""
    return {"slots": donors.read(f"/sessions/{session}/gaps")}


def eligible_donors(session: int, group: str) -> dict:
    """List nearby people who may give again, with their last replies to us."""
    return {"donors": donors.read(f"/sessions/{session}/eligible", group=group)}


def text_invitation(donor: int, session: int) -> dict:
    """Send one person an SMS asking them to book. Use it after checking eligibility."""
    return {"receipt": donors.write("/sms", donor=donor, session=session)}
