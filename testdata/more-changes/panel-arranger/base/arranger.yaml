model: claude-sonnet-4-6
model_calls: 12
staff_mailboxes:
  - talent@example.com
  - front-desk@example.com
