model: gpt-4.1
max_rounds: 18

ask_before:
  - nest_parts
  - send_quotation

nesting:
  image: python:3.12-slim
  memory: 512m
  seconds: 45
