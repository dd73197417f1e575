from typing import Final, NamedTuple


class Policy(NamedTuple):
    lowest_ration: float = 0.5
    highest_ration: float = 2.5
    grower_tanks: frozenset[int] = frozenset(range(1, 9))
    graph_steps: int = 30

    def vet(self, tank: int, percent: float) -> None:
        if tank not in self.grower_tanks:
            raise ValueError(f"tank {tank} is fed by hand")
        if not self.lowest_ration <= percent <= self.highest_ration:
            raise ValueError(f"{percent}% is outside {self.lowest_ration}-{self.highest_ration}%")


POLICY: Final = Policy()
