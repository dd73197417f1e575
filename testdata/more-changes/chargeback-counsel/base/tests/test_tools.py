from counsel.settings import Settings
from counsel.tools import make_tools


def test_names_are_unique():
    settings = Settings(openai_api_key="x", backoffice_url="https://bo.example.com", backoffice_key="x")
    names = [t.name for t in make_tools(settings)]
    assert len(names) == len(set(names))
