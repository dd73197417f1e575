from google.adk.agents import LlmAgent

from . import tools
from .callbacks import curator_gate

root_agent = LlmAgent(
    name="clerk",
    model="gemini-2.5-flash",
    instruction="Match each request to accessions. Check viability before you dispatch anything.",
    tools=[tools.search_accessions, tools.viability, tools.dispatch_packet],
    before_tool_callback=curator_gate,
)
