import steward.skills  # noqa: F401
from steward.base import REGISTRY


def test_specs_carry_their_names():
    assert all(skill.spec()["function"]["name"] == name for name, skill in REGISTRY.items())
