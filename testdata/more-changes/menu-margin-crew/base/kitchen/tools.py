from crewai.tools import BaseTool

from kitchen import till


def chef_agrees(question: str) -> bool:
    return input(f"\n{question} (y/n) ").lower().startswith("y")


class RecipeCards(BaseTool):
    name: str = "recipe_cards"
    description: str = "Ingredients, portion weights and menu price for each dish in a section."

    def _run(self, section: str) -> str:
        return till.request("GET", "/recipes", params={"section": section})


class SupplierPrices(BaseTool):
    name: str = "supplier_prices"
    description: str = "This week's wholesale quotes for one ingredient, per kilo or litre."

    def _run(self, ingredient: str) -> str:
        return till.request("GET", "/quotes", params={"q": ingredient})


class SetMenuPrice(BaseTool):
    name: str = "set_menu_price"
    description: str = "Change what guests are charged for a dish, in pence. Takes effect at once."

    def _run(self, dish_id: int, pence: int) -> str:
        if not chef_agrees(f"Charge {pence}p for dish {dish_id}?"):
            return "The chef refused this price. Nothing was changed."
        return till.request("PUT", f"/dishes/{dish_id}/price", json={"pence": pence})
