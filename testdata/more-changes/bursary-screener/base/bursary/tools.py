from bursary.guard import countersigned
from bursary.store import query


def read_statement(application: int) -> str:
    """Return what the student wrote about their circumstances, with declared income."""
    return str(query("SELECT statement, income FROM applications WHERE id = ?", application))


def fund_rules() -> str:
    """List this year's eligibility criteria and the most each one allows."""
    return str(query("SELECT number, wording, ceiling FROM rules"))


@countersigned
def record_award(application: int, pounds: int) -> str:
    """Enter a grant for the next payment run. Use it only when a rule is met."""
    query("INSERT INTO awards (application, pounds) VALUES (?, ?)", application, pounds)
    return "award recorded"


TOOLS = {f.__name__: f for f in (read_statement, fund_rules, record_award)}
