from titre import bench, kit


def test_tools_are_registered():
    assert kit.HANDLERS["read_plate"] is bench.read_plate
    assert len(kit.SCHEMAS) == len(kit.HANDLERS)
