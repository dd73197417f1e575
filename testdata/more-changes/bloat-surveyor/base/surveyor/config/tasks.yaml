survey:
  description: >
    Rank the bloated tables that could explain this complaint.
    <complaint>{complaint}</complaint>
  expected_output: Up to five tables with dead-row counts, and any sessions that block cleanup.
  agent: surveyor

repair:
  description: Act on the survey, worst table first.
  expected_output: What was done, what was refused or failed, and what is left for a person.
  agent: mechanic
