from roadie.mail import CONTACTS


def test_contacts_are_single_addresses():
    assert all(address.count("@") == 1 for address in CONTACTS)
