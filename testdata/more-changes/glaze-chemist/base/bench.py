from smolagents import Tool


class RecipeTool(Tool):
    name = "get_recipe"
    description = "Returns a glaze's ingredients by weight, its firing cone and members' comments on it."
    inputs = {"number": {"type": "integer", "description": "Its number in the glaze book."}}
    output_type = "object"

    def forward(self, number):
        import requests

        page = requests.get(f"https://glazebook.example.org/api/recipes/{number}", timeout=10)
        page.raise_for_status()
        return page.json()


class AnalysisTool(Tool):
    name = "get_analysis"
    description = "Returns the oxide percentages and loss on ignition of one raw material."
    inputs = {"material": {"type": "string", "description": "A name as it appears in a recipe."}}
    output_type = "object"

    def forward(self, material):
        import requests

        page = requests.get("https://glazebook.example.org/api/materials", params={"name": material}, timeout=10)
        page.raise_for_status()
        return page.json()


def bench_tools():
    return [RecipeTool(), AnalysisTool()]
