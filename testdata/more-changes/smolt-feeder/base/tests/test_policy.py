from smolt.policy import POLICY


def test_an_ordinary_ration_passes() -> None:
    POLICY.vet(tank=4, percent=1.2)
