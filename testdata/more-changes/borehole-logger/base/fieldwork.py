import os
from pathlib import Path

import cell

SITE = Path(os.environ.get('SITE_DIR', 'site')).resolve()
TABLE = {}
SPECS = []


def offer(about, **params):
    def register(func):
        TABLE[func.__name__] = func
        props = {k: {'type': 'string', 'description': v} for k, v in params.items()}
        SPECS.append({
            'type': 'function', 'name': func.__name__, 'description': about,
            'parameters': {'type': 'object', 'properties': props, 'required': list(props)},
        })
        return func
    return register


def within(folder, name):
    root = SITE / folder
    path = (root / name).resolve()
    if not path.is_relative_to(root):
        raise PermissionError('%s is outside %s/' % (name, folder))
    return path


@offer('Return what the driller wrote on site for one hole. Read this first.', hole='Reference, e.g. BH07')
def read_notes(hole):
    return within('notes', hole + '.txt').read_text()


@offer('Return the penetration test depths and counts for one hole as CSV.', hole='Reference, e.g. BH07')
def read_blows(hole):
    return within('spt', hole + '.csv').read_text()


@offer('Run Python and return its output. Use it to correct N values.', script='Standard library only')
def crunch(script):
    return cell.python(script)


@offer('Store the finished layers, replacing any earlier version.', name='File name', rows='CSV: top,base,soil')
def file_log(name, rows):
    target = within('logs', name)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(rows)
    return 'filed ' + target.name
