from argparse import ArgumentParser

from langgraph.errors import GraphRecursionError

from smolt.flow import Husbandry
from smolt.plant import Plant
from smolt.policy import POLICY


def main() -> None:
    parser = ArgumentParser(prog="smolt")
    parser.add_argument("request")
    request = parser.parse_args().request

    graph = Husbandry(Plant()).compile()
    try:
        final = graph.invoke({"messages": [("human", request)]}, {"recursion_limit": POLICY.graph_steps})
    except GraphRecursionError:
        parser.exit(3, "The round ran out of steps.\n")
    print(final["messages"][-1].text)


if __name__ == "__main__":
    main()
