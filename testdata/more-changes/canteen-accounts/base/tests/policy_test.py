from types import SimpleNamespace

from canteen.policy import enforce_credit_cap


def test_lookups_pass_through():
    assert enforce_credit_cap(SimpleNamespace(name="get_statement"), {}, None) is None
