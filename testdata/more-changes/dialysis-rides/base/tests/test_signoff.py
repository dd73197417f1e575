import pytest

from rides.signoff import NotSignedOff, require_signoff


def test_blank_answer_is_a_refusal(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: "")
    with pytest.raises(NotSignedOff):
        require_signoff("Book slot 4 for patient 208")
