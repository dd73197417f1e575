class NotSignedOff(RuntimeError):
    pass


def require_signoff(summary: str) -> None:
    answer = input(f"\n{summary}\nSign off? [y/N] ")
    if answer.strip().lower() != "y":
        raise NotSignedOff(f"The coordinator refused: {summary}")
