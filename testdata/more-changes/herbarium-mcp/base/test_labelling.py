import labelling


def test_saves_in_the_label_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(labelling, "LABEL_DIR", tmp_path)
    assert labelling.save("K0001.txt", "Carex nigra").read_text() == "Carex nigra"
