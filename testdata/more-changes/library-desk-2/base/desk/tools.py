from agents import function_tool

from .ils import call

WAIVER_CAP_CENTS = 500


@function_tool
def loan_history(card: int) -> str:
    """List a borrower's loans, fines and messages. Use before deciding anything."""
    return call("GET", f"/patrons/{card}/loans")


@function_tool
def waive_fine(fine_id: int, cents: int) -> str:
    """Credit money back to the borrower when a charge was the library's mistake."""
    if not 0 < cents <= WAIVER_CAP_CENTS:
        raise ValueError("amount is outside the waiver cap")
    return call("POST", f"/fines/{fine_id}/refund", json={"cents": cents})


TOOLS = [loan_history, waive_fine]
