"""The same two programs, written with each SDK as its manual shows.

A `first` program prints its first answer. A `crowd` program has one conversation to warm up, then as many at once as
its argument says, and prints the seconds that those took. It keeps its client open until its input closes.
"""

from __future__ import annotations

from typing import NamedTuple

ANSWER = "Hello."


class Programs(NamedTuple):
    first: str
    crowd: str


def _crowd(imports: str, client: str, conversation: str) -> str:
    return f"""
import asyncio, contextlib, sys, time
{imports}

async def conversation(client):
    {conversation}

async def main(count):
    async with {client} as client:
        await conversation(client)
        start = time.perf_counter()
        answers = await asyncio.gather(*(conversation(client) for _ in range(count)))
        assert answers == [{ANSWER!r}] * count, answers
        print(time.perf_counter() - start, flush=True)
        sys.stdin.read()

asyncio.run(main(int(sys.argv[1])))
"""


def ours(constructor: str) -> Programs:
    first = f"""
from opencorvus import OpenCorvus
with OpenCorvus.{constructor}() as client:
    print(client.threads.start().run("Hi").text, flush=True)
"""
    conversation = 'return (await (await client.threads.start()).run("Hi")).text'
    crowd = _crowd("from opencorvus import AsyncOpenCorvus", f"AsyncOpenCorvus.{constructor}()", conversation)
    return Programs(first, crowd)


CLAUDE = Programs(
    """
import asyncio
from claude_agent_sdk import ResultMessage, query

async def main():
    async for message in query(prompt="Hi"):
        if isinstance(message, ResultMessage):
            print(message.result, flush=True)

asyncio.run(main())
""",
    _crowd(
        "from claude_agent_sdk import ResultMessage, query",
        "contextlib.nullcontext()",
        'return [each.result async for each in query(prompt="Hi") if isinstance(each, ResultMessage)][0]',
    ),
)

CODEX = Programs(
    """
from openai_codex import Codex
with Codex() as client:
    print(client.thread_start().run("Hi").final_response, flush=True)
""",
    _crowd(
        "from openai_codex import AsyncCodex",
        "AsyncCodex()",
        'return (await (await client.thread_start()).run("Hi")).final_response',
    ),
)
