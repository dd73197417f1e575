import os

import psycopg
from psycopg.rows import dict_row


def connect():
    return psycopg.connect(os.environ["HERBARIUM_DSN"], row_factory=dict_row)


def by_taxon(taxon):
    with connect() as db:
        return db.execute(
            "SELECT barcode, taxon, collector, locality FROM specimen WHERE taxon ILIKE %s LIMIT 50",
            (taxon + "%",),
        ).fetchall()


def rename(barcode, taxon):
    with connect() as db:
        changed = db.execute("UPDATE specimen SET taxon = %s WHERE barcode = %s", (taxon, barcode))
        if changed.rowcount == 0:
            raise LookupError(f"no specimen {barcode}")
