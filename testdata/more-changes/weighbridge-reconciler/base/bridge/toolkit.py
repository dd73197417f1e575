import os
import sqlite3
from contextlib import closing

from .sandbox import Sandbox
from .specs import SPECS


class Toolkit:
    specs = SPECS

    def __init__(self):
        self.path = os.environ["TICKETS_DB"]
        self.sandbox = Sandbox()

    def call(self, name, arguments):
        handlers = {"query": self.query, "analyse": self.analyse, "credit": self.credit}
        return handlers[name](**arguments)

    def query(self, sql):
        with closing(sqlite3.connect(f"file:{self.path}?mode=ro", uri=True)) as db:
            return db.execute(sql).fetchmany(200)

    def analyse(self, script):
        return self.sandbox.run(script)

    def credit(self, ticket, pence):
        if input(f"Credit {pence}p on ticket {ticket}? [y/N] ") != "y":
            raise PermissionError("the clerk refused this credit")
        with closing(sqlite3.connect(self.path)) as db, db:
            db.execute("INSERT INTO credits (ticket, pence) VALUES (?, ?)", (ticket, pence))
        return {"credited": pence}
