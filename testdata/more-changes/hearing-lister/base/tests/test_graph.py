from langchain_core.messages import AIMessage
from langgraph.graph import END

from lister.graph import route


def test_plain_answer_ends_the_run():
    assert route({"messages": [AIMessage("Relisted for 4 March.")]}) == END
