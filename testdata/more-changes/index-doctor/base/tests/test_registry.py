from doctor import postgres, registry  # noqa: F401


def test_specs_list_parameters():
    by_name = {s["function"]["name"]: s["function"] for s in registry.specs()}
    assert by_name["existing_indexes"]["parameters"]["required"] == ["table"]
