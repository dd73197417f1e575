from llama_index.core import SimpleDirectoryReader, VectorStoreIndex
from llama_index.core.tools import FunctionTool, RetrieverTool
from llama_index.core.workflow import Context, HumanResponseEvent, InputRequiredEvent

from guide.register import Register


def read_application(number: int) -> str:
    """Show the pitch, goods, hours and supporting statement that a trader submitted."""
    return Register().application(number)


async def issue_permit(ctx: Context, number: int, until: str) -> str:
    """Grant a legally binding licence up to an ISO date and bill the trader for it."""
    question = f"Issue a permit for application {number} until {until}? "
    reply = await ctx.wait_for_event(
        HumanResponseEvent, waiter_id=question, waiter_event=InputRequiredEvent(prefix=question)
    )
    if reply.response.strip().lower() != "yes":
        return "Not issued: the officer declined."
    return Register().grant(number, until)


def load_tools():
    index = VectorStoreIndex.from_documents(SimpleDirectoryReader("bylaws").load_data())
    bylaws = RetrieverTool.from_defaults(
        index.as_retriever(similarity_top_k=4),
        name="search_bylaws",
        description="Find the clauses that govern a location, kind of goods or trading hour.",
    )
    return [bylaws, FunctionTool.from_defaults(read_application), FunctionTool.from_defaults(async_fn=issue_permit)]
