model: claude-sonnet-4-6
agent:
  max_iterations: 20
approval:
  enabled: true
  tools:
    - restart_service
    - page_team
    - run_script
scripts:
  backend: docker
  image: python:3.12-slim
