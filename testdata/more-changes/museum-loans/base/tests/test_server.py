from loans.server import text


def test_text_block():
    assert text("hi")["content"][0]["text"] == "hi"
