import asyncio
from dataclasses import dataclass, field

from anthropic import AsyncAnthropic
from anthropic.types import ToolUseBlock

from . import skills  # noqa: F401  (fills SKILLS)
from .registry import SKILLS, Effect

GUIDANCE = "You choose lens blanks for a glazing lab. Prefer the smallest diameter that cuts out cleanly."


class OutOfBudget(Exception):
    pass


async def technician_agrees(use: ToolUseBlock) -> bool:
    reply = await asyncio.to_thread(input, f"{use.name} {use.input} - ok? [y/N] ")
    return reply.strip().lower() == "y"


@dataclass
class Session:
    token_budget: int = 150_000
    spent: int = 0
    client: AsyncAnthropic = field(default_factory=AsyncAnthropic)

    async def solve(self, request: str) -> str:
        history = [{"role": "user", "content": request}]
        while self.spent < self.token_budget:
            message = await self.client.messages.create(
                model="claude-sonnet-4-5",
                max_tokens=2000,
                system=GUIDANCE,
                tools=[entry.schema for entry in SKILLS.values()],
                messages=history,
            )
            self.spent += message.usage.input_tokens + message.usage.output_tokens
            if message.stop_reason != "tool_use":
                return "".join(block.text for block in message.content if block.type == "text")
            results = [await self.apply(block) for block in message.content if block.type == "tool_use"]
            history += [{"role": "assistant", "content": message.content}, {"role": "user", "content": results}]
        raise OutOfBudget(f"{self.spent} tokens used without an answer")

    async def apply(self, use: ToolUseBlock) -> dict:
        result = {"type": "tool_result", "tool_use_id": use.id}
        try:
            entry = SKILLS[use.name]
            if entry.effect is Effect.SPENDS and not await technician_agrees(use):
                raise PermissionError("the technician said no")
            return result | {"content": await entry.call(**use.input)}
        except Exception as error:
            return result | {"content": repr(error), "is_error": True}
