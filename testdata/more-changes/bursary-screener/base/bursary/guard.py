import functools

import click


def countersigned(action):
    @functools.wraps(action)
    def checked(**arguments):
        if not click.confirm(f"{action.__name__} {arguments}", default=False):
            raise PermissionError("the adviser did not countersign")
        return action(**arguments)

    return checked
