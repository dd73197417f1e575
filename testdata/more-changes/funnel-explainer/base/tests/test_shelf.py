from explainer import shelf


def test_report_lands_in_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("REPORTS_DIR", str(tmp_path))
    assert shelf.save("weekly.md", "# Weekly").read_text() == "# Weekly"
