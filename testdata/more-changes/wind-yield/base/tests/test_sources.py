from windyield.sources import PowerCurve, WindRecord


def test_tools_can_be_serialised():
    for source in (WindRecord(), PowerCurve()):
        assert source.to_dict()["name"] == source.name
