import fieldwork


def test_specs_match_table():
    assert [s['name'] for s in fieldwork.SPECS] == list(fieldwork.TABLE)
