from typing import Final

MAX_DISCOUNT_PERCENT: Final = 12
TURNS_PER_RENEWAL: Final = 16


def check_discount(percent: int) -> None:
    if not 0 <= percent <= MAX_DISCOUNT_PERCENT:
        raise ValueError(f"Discounts run from 0 to {MAX_DISCOUNT_PERCENT}%. More needs the deal desk.")
