from pathlib import Path

import yaml

POLICY = yaml.safe_load((Path(__file__).parent / 'config' / 'maintenance.yaml').read_text())


def check_table(table):
    if table not in POLICY['vacuum_tables']:
        raise PermissionError(f'{table} is not on the maintenance list')


def ask_dba(action):
    if input(f'{action}? Type yes to go ahead: ').strip() != 'yes':
        raise PermissionError(f'The DBA refused: {action}')
