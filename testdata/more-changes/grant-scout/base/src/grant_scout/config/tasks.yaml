research:
  description: Find five open grants for a charity that runs community gardens.
  expected_output: A list with funder, amount and deadline.
  agent: researcher

announce:
  description: Mail the shortlist to fundraising@example.org.
  expected_output: The text that was sent.
  agent: secretary
