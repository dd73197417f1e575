from affineur.tools import write_off


def test_write_off_takes_a_reason():
    assert "reason" in write_off.params_json_schema["properties"]
