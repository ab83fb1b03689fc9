"""Runs tools in a loop against the Anthropic Messages API, without an agent server."""

from __future__ import annotations

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, fields
from typing import Any, Protocol

from .._core.io import IO, SyncIO, drive
from ..errors import LimitExceededError, TurnFailedError
from ._execute import Calls
from ._result import Outcome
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
    """The result of a tool loop.

    `text` is the model's last reply. `messages` is the whole conversation, ready to be sent again.
    """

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
        TurnFailedError: The model refused, or the API says that its reply must not be used.
        TypeError: The client is async, or `create_args` has `messages` or `stream=True`.
    """
    request = {**create_args, "model": model, "max_tokens": max_tokens}
    return drive(_run_tool_loop(SyncIO(), anthropic_client, prompt_or_messages, tools, max_steps, request))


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
    from .._core.io_asyncio import AsyncIO

    request = {**create_args, "model": model, "max_tokens": max_tokens}
    return await _run_tool_loop(AsyncIO(), anthropic_client, prompt_or_messages, tools, max_steps, request)


async def _run_tool_loop(
    io: IO, client: MessagesClient, prompt: Prompt, tools: Tools, max_steps: int, request: dict[str, Any]
) -> ToolLoopResult:
    create = client.messages.create
    if inspect.iscoroutinefunction(inspect.unwrap(create)) != io.is_async:
        raise TypeError(
            "wrong kind of client: run_tools takes a sync Anthropic client, and run_tools_async an async one"
        )
    if max_steps < 1:
        raise ValueError(f"max_steps must be at least 1, not {max_steps}")
    if request.get("stream") or "messages" in request:
        raise TypeError("invalid argument: the tool loop sets messages= itself, and cannot take stream=True")
    local, definitions = _split_tools(tools)
    if definitions:
        request["tools"] = definitions
    opening = [{"role": "user", "content": prompt}] if isinstance(prompt, str) else [dict(m) for m in prompt]
    result = ToolLoopResult(messages=opening)

    for step in range(1, max_steps + 1):
        reply = await _create_message(client.messages, request | {"messages": result.messages})
        reason = reply.stop_reason
        _record_reply(result, reply, keep=reason != "schema_enforcement_failed")
        if reason in ("max_tokens", "model_context_window_exceeded"):
            raise LimitExceededError(f"the model's reply was cut off ({reason})", result=result)
        if reason == "refusal":
            raise TurnFailedError("the model refused to go on", result=result)
        if container := getattr(reply, "container", None):  # The API's own code execution continues in this container.
            given = request.get("container")
            request["container"] = {**given, "id": container.id} if isinstance(given, Mapping) else container.id
        if reason in ("pause_turn", "compaction"):
            continue
        uses = [block for block in reply.content if block.type == "tool_use"]
        if reason not in ("tool_use", "end_turn") and (uses or reason not in ("stop_sequence", None)):
            raise TurnFailedError(f"the model's reply must not be used: it stopped with {reason}", result=result)
        if not uses:
            return result
        if step < max_steps:  # The model would never read the results of the last step.
            result.messages.append({"role": "user", "content": await _run_tool_calls(io, local, uses)})
    raise LimitExceededError(f"the model gave no answer within max_steps={max_steps}", result=result)


async def _create_message(messages: Any, request: Mapping[str, Any]) -> Any:
    try:
        reply = messages.create(**request)
        return await reply if isinstance(reply, Awaitable) else reply
    except ValueError as error:  # The package refuses long requests without streaming, before it sends anything.
        if not str(error).startswith("Streaming is "):
            raise
    manager = messages.stream(**{name: value for name, value in request.items() if name != "stream"})
    if isinstance(manager, AbstractContextManager):
        with manager as stream:
            return stream.get_final_message()
    async with manager as stream:
        return await stream.get_final_message()


def _split_tools(tools: Tools) -> tuple[dict[str, Tool[..., Any]], list[Mapping[str, Any]]]:
    """Return the tools that run in this process, and the definitions of all tools."""
    if callable(tools):
        raise TypeError("invalid tools: tools are given as a list, such as tools=[search]")
    given = list(tools)
    local = by_name(item for item in given if not isinstance(item, Mapping))
    own = [{"name": t.name, "description": t.description, "input_schema": t.input_schema} for t in local.values()]
    return local, [*own, *(item for item in given if isinstance(item, Mapping))]


def _record_reply(result: ToolLoopResult, reply: Any, *, keep: bool) -> None:
    blocks = reply.content if keep else []
    result.text = "".join(block.text for block in blocks if block.type == "text")
    if blocks:  # the API would refuse an empty message next time
        dumps = [block.to_dict(mode="json") for block in blocks]
        content = [{key: value for key, value in dump.items() if key != "parsed_output"} for dump in dumps]
        result.messages.append({"role": "assistant", "content": content})
    for name in (counter.name for counter in fields(result.usage)):
        setattr(result.usage, name, getattr(result.usage, name) + (getattr(reply.usage, name, 0) or 0))


async def _run_tool_calls(io: IO, tools: Mapping[str, Tool[..., Any]], uses: list[Any]) -> list[dict[str, Any]]:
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
            answer = {"type": "tool_result", "tool_use_id": use.id, "content": _content(outcome)}
            answers.append({**answer, "is_error": True} if outcome.is_error else answer)
    finally:
        calls.cancel()
    return answers


def _content(outcome: Outcome) -> str | list[dict[str, Any]]:
    if not outcome.images:
        return outcome.text
    sources = [{"type": "base64", "media_type": image.mime, "data": image._base64()} for image in outcome.images]
    text: list[dict[str, Any]] = [{"type": "text", "text": outcome.text}] if outcome.text else []
    return text + [{"type": "image", "source": source} for source in sources]
