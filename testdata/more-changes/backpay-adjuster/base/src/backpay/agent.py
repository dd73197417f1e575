from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool

from backpay import callbacks, tools
from backpay.settings import SETTINGS

_INSTRUCTION = """You check payslip queries for a payroll officer.
Compare the clocked shifts with the payslip, and show your arithmetic.
Post an adjustment only for a shortfall that the records prove."""

root_agent = LlmAgent(
    name="backpay_adjuster",
    model=SETTINGS.model,
    instruction=_INSTRUCTION,
    tools=[
        tools.get_query,
        tools.get_pay_period,
        FunctionTool(tools.post_adjustment, require_confirmation=True),
    ],
    on_tool_error_callback=callbacks.report_tool_error,
)
