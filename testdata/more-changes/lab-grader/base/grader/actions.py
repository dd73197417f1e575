import docker

from .lms import call

REGISTRY = {}


def action(description, ask=False, **params):
    def register(fn):
        properties = {key: {"type": kind} for key, kind in params.items()}
        schema = {"type": "function", "name": fn.__name__, "description": description,
                  "parameters": {"type": "object", "properties": properties}}
        REGISTRY[fn.__name__] = {"fn": fn, "ask": ask, "schema": schema}
        return fn
    return register


@action("Download a student's source code and cover note.", number="integer")
def get_submission(number):
    return call("GET", f"/submissions/{int(number)}")


@action("Execute Python and return its output, to check behaviour.", ask=True, code="string")
def try_code(code):
    return docker.from_env().containers.run("python:3.12-alpine", ["timeout", "20", "python", "-c", code], network_disabled=True, mem_limit="128m", remove=True).decode()


@action("Record the final mark and notify the student.", ask=True, number="integer", mark="integer")
def publish_grade(number, mark):
    return call("PUT", f"/grades/{int(number)}", json={"mark": mark})
