import asyncio
import json
import sys
from pathlib import Path

from anthropic import AsyncAnthropic

import bench_files
import runner

BRIEF = "You analyse assay data. Read the export, fit it with a script, then save a report."
TOOLS = json.loads(Path(__file__).with_name("tools.json").read_text())
ROUNDS = 20


def perform(name, args):
    match name:
        case "read_export":
            return bench_files.read(args["path"])
        case "save_report":
            return bench_files.write(args["path"], args["text"])
        case "fit_curve":
            return runner.run(args["script"])
    raise ValueError(f"no tool called {name}")


def result_for(block):
    result = {"type": "tool_result", "tool_use_id": block.id}
    try:
        result["content"] = perform(block.name, block.input)
    except Exception as problem:
        result.update(content=str(problem), is_error=True)
    return result


async def analyse(question):
    client = AsyncAnthropic()
    transcript = [{"role": "user", "content": question}]
    remaining = ROUNDS
    while remaining > 0:
        remaining -= 1
        reply = await client.messages.create(
            model="claude-sonnet-4-6", max_tokens=4096, system=BRIEF, tools=TOOLS, messages=transcript
        )
        if reply.stop_reason != "tool_use":
            return "".join(block.text for block in reply.content if block.type == "text")
        transcript.append({"role": "assistant", "content": reply.content})
        transcript.append({"role": "user", "content": [result_for(b) for b in reply.content if b.type == "tool_use"]})
    raise TimeoutError("ran out of rounds")


if __name__ == "__main__":
    print(asyncio.run(analyse(" ".join(sys.argv[1:]))))
