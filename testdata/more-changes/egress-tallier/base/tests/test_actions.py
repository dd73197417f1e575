from actions import REGISTRY


def test_schemas_follow_signatures():
    assert REGISTRY["daily_costs"]["spec"]["input_schema"]["required"] == ["start", "end"]
