from google.adk.agents import LlmAgent

from . import policy, tools

root_agent = LlmAgent(
    name="canteen_accounts",
    model="gemini-2.5-flash",
    instruction="You answer parents' dinner-money questions. Check the statement first. Be brief.",
    tools=[tools.get_statement, tools.get_entitlement, tools.credit_account],
    before_tool_callback=policy.enforce_credit_cap,
)
