import os

import psycopg
from psycopg.rows import dict_row


def rows(sql: str, *params) -> list[dict]:
    with psycopg.connect(os.environ["LISTING_DSN"], row_factory=dict_row) as conn:
        return conn.execute(sql, params).fetchall()
