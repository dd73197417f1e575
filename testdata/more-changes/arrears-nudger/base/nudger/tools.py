from langchain.tools import tool

from nudger import billing


@tool
def overdue_invoices(account: int) -> str:
    """List what a customer has not paid, with amounts, due dates and dispute flags. Start here."""
    return billing.get(f"/accounts/{account}/invoices?status=overdue")


@tool
def customer_replies(account: int) -> str:
    """Fetch the emails a customer sent to the billing inbox. Check them for a promise to pay."""
    return billing.get(f"/accounts/{account}/inbound-emails")


@tool
def retry_card(invoice: int) -> str:
    """Charge the saved payment method for the full balance. Use it after a soft decline."""
    return billing.post(f"/invoices/{invoice}/charge")


@tool
def send_reminder(invoice: int, message: str) -> str:
    """Email the billing contact a plain-text request for payment. Use it when no charge is possible."""
    return billing.post(f"/invoices/{invoice}/emails", text=message)


TOOLS = [overdue_invoices, customer_replies, retry_card, send_reminder]
