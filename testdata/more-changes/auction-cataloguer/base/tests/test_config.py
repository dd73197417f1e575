from catalogue.crew import CONFIG


def test_every_member_has_a_goal():
    assert all(member["goal"] for member in CONFIG.values())
