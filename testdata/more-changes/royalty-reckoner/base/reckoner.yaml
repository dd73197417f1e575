model: openai/gpt-4.1
database: royalties.db
rounds: 14
calculator:
  runtime: container
  image: python:3.12-alpine
