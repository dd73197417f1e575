from irrigate.graph import flow


def test_nodes():
    assert set(flow.nodes) == {"plan", "tools"}
