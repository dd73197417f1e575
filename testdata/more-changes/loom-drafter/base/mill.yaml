model: claude-sonnet-4-5
max_turns: 14
library: patterns
scratch:
  image: python:3.12-slim
  seconds: 30
