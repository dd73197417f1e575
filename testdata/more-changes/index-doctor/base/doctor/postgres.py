import os

import psycopg

from .registry import action


def sql(statement, params=None):
    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as conn:
        cursor = conn.execute(statement, params)
        return cursor.fetchall() if cursor.description else cursor.statusmessage


@action("The ten statements that have used the most time, with call counts. Start with this.")
def slowest_queries():
    return sql("SELECT query, calls, mean_exec_time FROM pg_stat_statements ORDER BY total_exec_time DESC LIMIT 10")


@action("Definitions of every index that one table already has.")
def existing_indexes(table):
    return sql("SELECT indexdef FROM pg_indexes WHERE tablename = %s", (table,))


@action("Create or drop an index on the live database. Prefer CONCURRENTLY.", mutates=True)
def apply_ddl(statement):
    return sql(statement)
