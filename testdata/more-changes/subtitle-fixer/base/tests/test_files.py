from subs.files import ROOT, inside


def test_inside():
    assert inside("a.srt").parent == ROOT
