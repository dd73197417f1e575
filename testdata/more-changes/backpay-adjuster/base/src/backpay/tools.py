from backpay import payroll


async def get_query(query_id: int) -> dict:
  """Returns the complaint an employee sent to the helpdesk. Call this first.

  Args:
    query_id: The helpdesk reference.
  """
  return await payroll.read(f"/queries/{query_id}")


async def get_pay_period(employee_id: int, month: str) -> dict:
  """Returns clocked shifts, contract rates and payslip lines for one month.

  Args:
    employee_id: The staff number on the query.
    month: The month to inspect, as YYYY-MM.
  """
  return await payroll.read(f"/employees/{employee_id}/periods", month=month)


async def post_adjustment(employee_id: int, pence: int, reason: str) -> dict:
  """Pays a shortfall through the next pay run. Use it after checking the shifts.

  Args:
    employee_id: The staff number on the query.
    pence: The gross amount owed.
    reason: One line to print on the payslip.
  """
  body = {"employee": employee_id, "pence": pence, "reason": reason}
  return await payroll.write("/payruns/next/adjustments", body)
