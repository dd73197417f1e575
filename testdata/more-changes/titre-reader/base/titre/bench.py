import os

import httpx

from titre import options
from titre.container import run_script
from titre.kit import instrument


def lims(method, path, body=None):
    auth = {"Authorization": "Token " + os.environ["LIMS_TOKEN"]}
    reply = httpx.request(method, os.environ["LIMS_URL"] + path, headers=auth, json=body)
    return reply.raise_for_status().text


@instrument("Fetch the well layout, optical densities and bench notes for a plate number. Call it first.")
def read_plate(plate: int):
    return lims("GET", f"/plates/{int(plate)}")


@instrument("Run Python source with numpy and scipy and return what it prints. Put the data in the source.")
def fit_curve(source: str):
    return run_script(source)


@instrument("Write Markdown into the reports folder under a filename such as 5120.md, once the fit is good.")
def save_report(filename: str, markdown: str):
    target = (options.REPORTS / filename).resolve()
    if not target.is_relative_to(options.REPORTS):
        raise PermissionError(f"{filename} is outside the reports folder")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(markdown)
    return f"saved {target.name}"


@instrument("Publish final values, as sample,titre CSV lines, to the people who ordered the assay.")
def release_titres(plate: int, csv: str):
    print(csv)
    if input(f"Release these for plate {plate}? [y/N] ").lower() != "y":
        raise PermissionError("the technician held the results back")
    return lims("POST", f"/plates/{int(plate)}/release", {"csv": csv})
