from google.adk.agents import LlmAgent

from . import CONFIG, callbacks, tools

root_agent = LlmAgent(
    name='lido_doser',
    model=CONFIG['model'],
    instruction='You keep pool water safe. Test first, and prefer the smallest dose that will do.',
    tools=[tools.water_tests, tools.swimmer_comments, tools.dose, tools.close_session],
    before_tool_callback=callbacks.ask_manager,
    on_tool_error_callback=callbacks.explain_error,
)
