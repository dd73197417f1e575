from hand.skills import schema


def test_every_field_is_required():
    assert schema(tank="integer", celsius="number")["required"] == ["tank", "celsius"]
