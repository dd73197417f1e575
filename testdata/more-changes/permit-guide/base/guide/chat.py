import asyncio
import sys

from llama_index.core.agent.workflow import FunctionAgent
from llama_index.core.workflow import HumanResponseEvent, InputRequiredEvent
from llama_index.llms.openai import OpenAI

from guide.toolkit import load_tools

PROMPT = "You support a licensing officer. Cite a clause for every conclusion."


async def answer(question):
    agent = FunctionAgent(tools=load_tools(), llm=OpenAI(model="gpt-4.1"), system_prompt=PROMPT)
    handler = agent.run(user_msg=question, max_iterations=12)
    async for event in handler.stream_events():
        if isinstance(event, InputRequiredEvent):
            handler.ctx.send_event(HumanResponseEvent(response=input(event.prefix)))
    return str(await handler)


if __name__ == "__main__":
    print(asyncio.run(answer(" ".join(sys.argv[1:]))))
