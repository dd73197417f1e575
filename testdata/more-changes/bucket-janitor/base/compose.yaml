services:
  janitor:
    build: .
    env_file: .env
    stdin_open: true
    tty: true
    environment:
      JANITOR_MAX_CALLS: "25"
      JANITOR_AUTO_APPROVE: "no"
