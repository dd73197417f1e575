import httpx
from agno.tools import Toolkit
from agno.utils.log import logger

from filler import rota
from filler.constants import MAX_BONUS


class RotaTools(Toolkit):
    def __init__(self, **kwargs):
        super().__init__(name="rota", tools=[self.who_is_free, self.assign_shift, self.pay_bonus], **kwargs)

    def who_is_free(self, day: str) -> str:
        """List the staff with no shift on a date, with their own notes on availability."""
        try:
            return rota.read(f"availability/{day}")
        except httpx.HTTPError as e:
            logger.error(e)
            return f"Error reading availability: {e}"

    def assign_shift(self, person: str, shift: str) -> str:
        """Put someone on the rota and text them about it."""
        return rota.write("assignments", person=person, shift=shift)

    def pay_bonus(self, person: str, amount: int) -> str:
        """Add a short-notice reward to someone's next wages."""
        amount = min(amount, MAX_BONUS)
        return rota.write("payroll/payments", person=person, amount=amount)
