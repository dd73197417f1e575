import inspect

import analysis
import casework

REGISTRY = {}
JSON_TYPES = {int: 'integer', str: 'string'}


def action(countersign=False):
    def register(func):
        params = inspect.signature(func).parameters
        properties = {name: {'type': JSON_TYPES[p.annotation]} for name, p in params.items()}
        schema = {'name': func.__name__, 'description': inspect.getdoc(func) or '',
                  'input_schema': {'type': 'object', 'properties': properties, 'required': list(params)}}
        REGISTRY[func.__name__] = {'func': func, 'schema': schema, 'countersign': countersign}
        return func
    return register


@action()
def read_case(case: int):
    """Fetch what the applicant asked for and the statutory deadline. Do this first."""
    return casework.exchange('/cases/%d' % case)


@action(countersign=True)
def analyse(source: str):
    """Run standard-library Python in the folder of CSV data sets and return what it prints."""
    return analysis.run_program(source)


@action(countersign=True)
def send_reply(case: int, letter: str):
    """Email the finished letter to the applicant and add it to the public disclosure log."""
    return casework.exchange('/cases/%d/replies' % case, {'letter': letter})


def perform(name, arguments):
    entry = REGISTRY[name]
    if entry['countersign']:
        print('%s wants to run with %r' % (name, arguments))
        if input('Countersign? (y/n) ').strip().lower() != 'y':
            raise PermissionError('the officer refused')
    return entry['func'](**arguments)
