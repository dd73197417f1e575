import scratch
from conf import CONF, HERE

LIBRARY = (HERE / CONF['library']).resolve()
BENCH = {}


def offer(description, **params):
    """Register a function as a tool. Each keyword describes one string parameter."""
    def register(fn):
        properties = {name: {'type': 'string', 'description': text} for name, text in params.items()}
        schema = {'type': 'object', 'properties': properties, 'required': list(params)}
        BENCH[fn.__name__] = (fn, {'name': fn.__name__, 'description': description, 'input_schema': schema})
        return fn
    return register


def in_library(name):
    path = (LIBRARY / name).resolve()
    if not path.is_relative_to(LIBRARY):
        raise PermissionError('%s is outside the pattern library' % name)
    return path


@offer('Return what the customer typed into the web form. Call it first.', number='Enquiry number')
def read_enquiry(number):
    return (HERE / 'enquiries' / ('%d.txt' % int(number))).read_text()


@offer('Run a Python script and return what it prints. Use it for sett and yarn sums.', source='The script')
def calculate(source):
    return scratch.run_python(source)


@offer('Write a finished draft to the pattern library.', name='File name ending in .wif', wif='WIF text')
def save_draft(name, wif):
    path = in_library(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(wif)
    return 'saved %s' % path.name
