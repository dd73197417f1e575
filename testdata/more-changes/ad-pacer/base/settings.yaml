agent:
  model: gpt-4.1
  instructions: You pace advertising campaigns. Check the spend before you change a budget.
run:
  max_turns: 12
approvals:
  budget_changes: true
