import bench
from conf import CONF


def test_specs_match_functions():
    assert [s["name"] for s in bench.SPECS] == list(bench.FUNCS)


def test_a_model_is_named():
    assert CONF["model"]
