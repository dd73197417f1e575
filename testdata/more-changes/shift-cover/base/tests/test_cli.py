from rota.cli import cover


def test_entry_point():
    assert callable(cover)
