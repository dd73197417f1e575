model: gpt-4.1
desk:
  max_steps: 14
analyst:
  max_steps: 6
