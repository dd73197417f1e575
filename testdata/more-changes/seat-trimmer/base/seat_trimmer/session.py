from dataclasses import dataclass

from .billing import Billing


@dataclass
class Session:
    billing: Billing
    turn_budget: int = 14
    credit_left_cents: int = 5000

    def draw_credit(self, cents: int) -> None:
        if not 0 < cents <= self.credit_left_cents:
            raise ValueError(f"credit must be between 1 and {self.credit_left_cents} cents")
        self.credit_left_cents -= cents
