REGISTRY = {}


class Skill:
    name = ""
    description = ""
    arguments = ()
    risky = False

    def __init_subclass__(cls):
        REGISTRY[cls.name] = cls()

    def spec(self):
        properties = {argument: {"type": "string"} for argument in self.arguments}
        parameters = {"type": "object", "properties": properties}
        return {"type": "function", "function": {"name": self.name, "description": self.description, "parameters": parameters}}

    def invoke(self, values):
        if self.risky and input(f"{self.name} {values} [y/N] ") != "y":
            raise PermissionError("refused by the engineer")
        return self.run(**values)
