vacuum_tables:
  - events
  - sessions
  - outbox
