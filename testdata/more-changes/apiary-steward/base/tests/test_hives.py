from apiary import hives


def test_session_is_reused(monkeypatch):
    monkeypatch.setenv("HIVES_URL", "https://hives.example.com")
    monkeypatch.setenv("HIVES_TOKEN", "dummy")
    assert hives.session() is hives.session()
