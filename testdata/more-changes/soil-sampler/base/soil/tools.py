from smolagents import Tool

from soil import agri, calculator


class LabResults(Tool):
    name = "lab_results"
    description = "Gives pH, nutrient indices and the sampler's comments for one field."
    inputs = {"field": {"type": "integer", "description": "Field number"}}
    output_type = "string"

    def forward(self, field):
        return agri.get(f"/fields/{field}/samples")


class Calculate(Tool):
    name = "calculate"
    description = "Runs a Python script and gives back what it printed. Use it for every rate."
    inputs = {"code": {"type": "string", "description": "Python source"}}
    output_type = "string"

    def forward(self, code):
        return calculator.run(code)


class BookSpreading(Tool):
    name = "book_spreading"
    description = "Hires the contractor to lime a field at the given rate, at the farm's expense."
    inputs = {
        "field": {"type": "integer", "description": "Field number"},
        "rate": {"type": "number", "description": "Tonnes per hectare"},
    }
    output_type = "string"

    def forward(self, field, rate):
        if input(f"Book {rate} t/ha on field {field}? [y/N] ") != "y":
            raise PermissionError("booking declined")
        return agri.post("/contractor/jobs", field=field, rate=rate)
