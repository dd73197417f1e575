from . import genebank


def search_accessions(crop: str, trait: str) -> dict:
    """Finds holdings of a crop that were scored for a trait, with donors' remarks."""
    return genebank.request("GET", "/accessions", params={"crop": crop, "trait": trait})


def viability(accession: int) -> dict:
    """Returns the last germination test and the number of seeds left in cold storage."""
    return genebank.request("GET", f"/accessions/{accession}/viability")


def dispatch_packet(accession: int, seeds: int, recipient: str) -> dict:
    """Takes seed out of the collection and has it posted. This cannot be undone."""
    order = {"accession": accession, "seeds": seeds, "recipient": recipient}
    return genebank.request("POST", "/dispatches", json=order)
