"""The same tools without an agent server: the Anthropic Messages API's tool loop."""

from __future__ import annotations

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Protocol

from .._base.io import IO, SyncIO, drive
from ..errors import LimitExceededError, TurnFailedError
from ._execute import Calls, Outcome
from ._tool import Tool, by_name

Prompt = str | Iterable[Mapping[str, Any]]
Tools = Iterable[Callable[..., Any] | Mapping[str, Any]]


class MessagesClient(Protocol):
    """Any client of the `anthropic` package."""

    @property
    def messages(self) -> Any: ...


@dataclass
class ToolLoopUsage:
    """Tokens, summed over every model call."""

    input_tokens: int = 0
    output_tokens: int = 0
    cache_creation_input_tokens: int = 0
    cache_read_input_tokens: int = 0


@dataclass
class ToolLoopResult:
    """`text` is the model's last reply. `messages` is the whole conversation, ready to be sent again."""

    text: str = ""
    messages: list[dict[str, Any]] = field(default_factory=list)
    usage: ToolLoopUsage = field(default_factory=ToolLoopUsage)


def run_tools(
    anthropic_client: MessagesClient,
    prompt_or_messages: Prompt,
    *,
    tools: Tools,
    model: str,
    max_tokens: int = 1024,
    max_steps: int = 10,
    **create_args: Any,
) -> ToolLoopResult:
    """Call the Anthropic Messages API and run the tools that the model asks for, until it answers.

    Args:
        anthropic_client: A sync Anthropic client.
        prompt_or_messages: A prompt, or the messages so far.
        tools: Functions or `Tool`s. A dict is sent as it is, for a tool that the API runs itself.
        model: The model's name in that API.
        max_tokens: The most tokens of each reply.
        max_steps: The most model calls.
        **create_args: Passed on to `messages.create`.

    Returns:
        The last reply's text, all the messages, and the summed usage.

    Raises:
        LimitExceededError: `max_steps` model calls gave no answer, or a reply was cut off.
        TurnFailedError: The model refused.
        TypeError: The client is async, or `create_args` has `messages` or `stream=True`.
    """
    request = {**create_args, "model": model, "max_tokens": max_tokens}
    return drive(_converse(SyncIO(), anthropic_client, prompt_or_messages, tools, max_steps, request))


async def run_tools_async(
    anthropic_client: MessagesClient,
    prompt_or_messages: Prompt,
    *,
    tools: Tools,
    model: str,
    max_tokens: int = 1024,
    max_steps: int = 10,
    **create_args: Any,
) -> ToolLoopResult:
    """`run_tools` for an `AsyncAnthropic` client."""
    from .._base.io_asyncio import AsyncIO

    request = {**create_args, "model": model, "max_tokens": max_tokens}
    return await _converse(AsyncIO(), anthropic_client, prompt_or_messages, tools, max_steps, request)


async def _converse(
    io: IO, client: MessagesClient, prompt: Prompt, tools: Tools, max_steps: int, request: dict[str, Any]
) -> ToolLoopResult:
    create = client.messages.create
    if inspect.iscoroutinefunction(inspect.unwrap(create)) != io.is_async:
        raise TypeError("run_tools takes a sync Anthropic client, and run_tools_async an async one")
    if max_steps < 1:
        raise ValueError(f"max_steps must be at least 1, not {max_steps}")
    if request.get("stream") or "messages" in request:
        raise TypeError("the tool loop sets messages= itself, and cannot take stream=True")
    local, definitions = _split(tools)
    if definitions:
        request["tools"] = definitions
    opening = [{"role": "user", "content": prompt}] if isinstance(prompt, str) else [dict(m) for m in prompt]
    result = ToolLoopResult(messages=opening)

    for step in range(1, max_steps + 1):
        reply = create(**request, messages=result.messages)
        reply = await reply if isinstance(reply, Awaitable) else reply
        _record(result, reply)
        if reply.stop_reason in ("max_tokens", "model_context_window_exceeded"):
            raise LimitExceededError(f"the model's reply was cut off ({reply.stop_reason})", result=result)
        if reply.stop_reason == "refusal":
            raise TurnFailedError("the model refused to go on", result=result)
        uses = [block for block in reply.content if block.type == "tool_use"]
        if not uses and reply.stop_reason != "pause_turn":
            return result
        if uses and step < max_steps:  # nothing would read the last step's results
            result.messages.append({"role": "user", "content": await _answer(io, local, uses)})
    raise LimitExceededError(f"the model gave no answer within max_steps={max_steps}", result=result)


def _split(tools: Tools) -> tuple[dict[str, Tool[..., Any]], list[Mapping[str, Any]]]:
    """The tools that run here, and the definitions of all of them."""
    if callable(tools):
        raise TypeError("tools are given as a list, such as tools=[search]")
    given = list(tools)
    local = by_name(item for item in given if not isinstance(item, Mapping))
    own = [{"name": t.name, "description": t.description, "input_schema": t.input_schema} for t in local.values()]
    return local, [*own, *(item for item in given if isinstance(item, Mapping))]


def _record(result: ToolLoopResult, reply: Any) -> None:
    result.text = "".join(block.text for block in reply.content if block.type == "text")
    if reply.content:  # the API would refuse an empty message next time
        result.messages.append(
            {"role": "assistant", "content": [block.to_dict(mode="json") for block in reply.content]}
        )
    for name in (counter.name for counter in fields(result.usage)):
        setattr(result.usage, name, getattr(result.usage, name) + (getattr(reply.usage, name, 0) or 0))


async def _answer(io: IO, tools: Mapping[str, Tool[..., Any]], uses: list[Any]) -> list[dict[str, Any]]:
    calls = Calls(is_async=io.is_async)
    started = [calls.start(tools[use.name], use.input) if use.name in tools else None for use in uses]
    answers = []
    try:
        for use, future in zip(uses, started, strict=True):
            outcome = Outcome(f"There is no tool named {use.name!r}.", is_error=True)
            if future:
                done = io.signal()
                future.add_done_callback(lambda _, done=done: done.set())  # type: ignore[misc]
                await done.wait()
                outcome = future.result()
            answer = {"type": "tool_result", "tool_use_id": use.id, "content": outcome.text}
            answers.append({**answer, "is_error": True} if outcome.is_error else answer)
    finally:
        calls.cancel()
    return answers
