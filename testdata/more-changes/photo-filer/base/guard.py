import functools
import os

ENABLED = os.getenv("FILER_CONFIRM", "true").lower() == "true"


def confirmed(fn):
    @functools.wraps(fn)
    def wrapper(**kwargs):
        if ENABLED and input(f"{fn.__name__} {kwargs} ok? ") not in ("y", "yes"):
            return "error: user said no"
        return fn(**kwargs)

    return wrapper
