import anthropic

from . import tools  # noqa: F401  (fills the registry)
from .registry import registry

SYSTEM = "You are an on-call assistant. Read the logs before you touch anything."


class Agent:
    def __init__(self, model: str, max_iterations: int = 10):
        self.client = anthropic.Anthropic()
        self.model = model
        self.max_iterations = max_iterations

    def run(self, question: str) -> str:
        messages = [{"role": "user", "content": question}]
        iterations = 0
        while iterations < self.max_iterations:
            iterations += 1
            response = self.client.messages.create(
                model=self.model,
                max_tokens=2048,
                system=SYSTEM,
                tools=registry.schemas(),
                messages=messages,
            )
            if response.stop_reason != "tool_use":
                return "".join(b.text for b in response.content if b.type == "text")
            messages.append({"role": "assistant", "content": response.content})
            results = [self._use(b) for b in response.content if b.type == "tool_use"]
            messages.append({"role": "user", "content": results})
        raise RuntimeError(f"no answer after {iterations} iterations")

    def _use(self, block) -> dict:
        result = {"type": "tool_result", "tool_use_id": block.id}
        try:
            result["content"] = registry.call(block.name, block.input)
        except Exception as exc:
            result.update(content=f"{type(exc).__name__}: {exc}", is_error=True)
        return result
