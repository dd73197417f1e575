import json

from crewai.tools import BaseTool
from psycopg import sql

from surveyor import db, guard


class DeadRows(BaseTool):
    name: str = 'dead_rows'
    description: str = 'Lists the twenty tables with the most dead tuples and when autovacuum last saw them.'

    def _run(self) -> str:
        rows = db.run(
            'SELECT relname, n_live_tup, n_dead_tup, last_autovacuum '
            'FROM pg_stat_user_tables ORDER BY n_dead_tup DESC LIMIT 20'
        )
        return json.dumps(rows, default=str)


class OldTransactions(BaseTool):
    name: str = 'old_transactions'
    description: str = 'Shows sessions open for over an hour, with their pid and last query. These block cleanup.'

    def _run(self) -> str:
        rows = db.run(
            'SELECT pid, usename, xact_start, query FROM pg_stat_activity '
            "WHERE xact_start < now() - interval '1 hour'"
        )
        return json.dumps(rows, default=str)


class VacuumTable(BaseTool):
    name: str = 'vacuum_table'
    description: str = 'Reclaims dead space and refreshes planner statistics. Pass a relname from the survey.'

    def _run(self, table: str) -> str:
        guard.check_table(table)
        db.run(sql.SQL('VACUUM (ANALYZE) {}').format(sql.Identifier(table)))
        return f'Vacuumed {table}'


class EndSession(BaseTool):
    name: str = 'end_session'
    description: str = 'Disconnects one backend by pid and rolls back its work. Use it only for a blocker.'

    def _run(self, pid: int) -> str:
        guard.ask_dba(f'Terminate backend {pid}')
        return json.dumps(db.run('SELECT pg_terminate_backend(%s::int) AS ended', [pid]))
