from reckoner.registry import REGISTRY, action


def test_schema_follows_the_signature():
    @action("Double a whole number.")
    def double(n: int):
        return n * 2

    assert REGISTRY.pop("double")["spec"]["function"]["parameters"]["required"] == ["n"]
