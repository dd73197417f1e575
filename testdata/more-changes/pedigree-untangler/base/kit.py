import os

import fence

FUNCS = {}
SPECS = []


def offer(about, **params):
    def register(fn):
        props = {k: {'type': 'string', 'description': v} for k, v in params.items()}
        SPECS.append({'name': fn.__name__, 'description': about,
                      'input_schema': {'type': 'object', 'properties': props, 'required': list(props)}})
        FUNCS[fn.__name__] = fn
        return fn
    return register


@offer('Return the raw GEDCOM lines of one submitted file.', name='File name, e.g. millers.ged')
def read_tree(name):
    with open(fence.within(fence.TREES, name), encoding='utf-8-sig') as f:
        return f.read()


@offer('Run Python over the files in the working directory. Good for date checks on big trees.',
       script='Standard-library Python that prints its findings')
def analyse(script):
    return fence.python(script)


@offer('Store a repaired copy of a file once the problems are understood.',
       name='File name for the copy', gedcom='Complete new contents')
def save_tree(name, gedcom):
    path = fence.within(fence.CORRECTED, name)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, 'w', encoding='utf-8') as f:
        f.write(gedcom)
    return 'saved %s' % name
