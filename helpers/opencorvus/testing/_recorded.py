"""Makes the steps of a transcript fit another folder and another server."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from .._backends.calls import DELEGATING
from .._values.wire import Json
from ..runs._transcripts.steps import TranscriptCall, TranscriptStep
from ._steps import Piece, fail, finish, say, think, usage

_SEARCH_TOOLS = ("grep", "search_code")
_PLAN_TOOLS = ("todowrite", "todoread")

# A reply that reported more tokens than this could make the server compact the history where the record did not.
_MOST_TOKENS = 100_000


class PathMap:
    """Replaces the recorded project's folder with the new one, wherever it is a whole path or the start of one."""

    def __init__(self, recorded: str, new: str) -> None:
        self._pattern = re.compile(rf"(?<![\w.-]){re.escape(recorded)}(?![\w-]|\.[\w-])")
        self._new = new
        self._breaks_commands = shlex.quote(new) != new and shlex.quote(recorded) == recorded

    def apply(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._pattern.sub(lambda _: self._new, value)
        if isinstance(value, dict):
            return {name: self.apply(item) for name, item in value.items()}
        return [self.apply(item) for item in value] if isinstance(value, list) else value

    def check_commands(self, steps: list[TranscriptStep]) -> None:
        """Raise if a shell would read the new path as several words, and so work on other files."""
        for call in (call for step in all_steps(steps) for call in step.tool_calls):
            if self._breaks_commands and call.name == "bash" and self._pattern.search(str(call.input.get("command"))):
                raise ValueError(
                    f"cannot replay in {self._new!r}: a recorded command has the project's path, and this path would "
                    "need quotes there. Use a folder whose path has no spaces or special characters"
                )


def all_steps(steps: list[TranscriptStep]) -> Iterator[TranscriptStep]:
    """The steps, and those of their sub-agents."""
    for step in steps:
        yield step
        for call in step.tool_calls:
            yield from all_steps(call.sub_agent.steps if call.sub_agent else [])


def calls_of(step: TranscriptStep) -> list[TranscriptCall]:
    """The calls to make again. OpenCode 1 stores a call that it could not parse under the name `invalid`."""
    return [call for call in step.tool_calls if call.name != "invalid"]


def is_replayed(step: TranscriptStep, following: TranscriptStep | None) -> bool:
    """Whether a step is a reply to give again. The others come from the recorded server's or provider's own state."""
    if step.type != "model":
        return False
    if calls_of(step):
        return True
    if step.error or step.finish != "stop":  # This is repeated only if it ended its turn.
        return following is not None and following.type == "error"
    return not step.tool_calls


def reply(step: TranscriptStep, calls: list[Piece], paths: PathMap) -> list[Piece]:
    """The pieces of a recorded reply. `calls` are its tool calls."""
    if step.error and not calls:
        return [fail(400, step.error)]
    pieces = [think(paths.apply(step.reasoning))] if step.reasoning else []
    pieces += [say(paths.apply(step.text))] if step.text else []
    pieces += [finish("length")] if step.finish == "length" else []
    if (used := step.usage).total_tokens <= _MOST_TOKENS:
        uncached = used.input_tokens + used.cache_write_tokens
        pieces += [usage(uncached, used.output_tokens, reasoning=used.reasoning_tokens, cached=used.cache_read_tokens)]
    return pieces + calls


def brief_of(given: Json) -> str:
    """The prompt in the input of a call that starts a sub-agent."""
    return str(given.get("prompt") or given.get("instruction") or "")


def for_server(name: str, given: Json, tools: Collection[str], sessions: Mapping[str, str]) -> tuple[str, Json]:
    """A call in the terms of a server that has `tools`. `sessions` maps recorded sub-agents' ids to the new ones."""
    if name == "bash":
        return name, {"description": "A recorded command"} | given  # OpenCorvus requires a description.
    if name == "task" and name in tools and given.get("task_id") in sessions:
        return name, given | {"task_id": sessions[given["task_id"]]}
    if name in tools:
        return name, given
    if name in DELEGATING and "task" in tools:
        return "task", {"description": "A recorded job", "prompt": brief_of(given), "subagent_type": "general"}
    if name in DELEGATING and "delegate_agent" in tools:
        return "delegate_agent", {"instruction": brief_of(given)}
    if name in _SEARCH_TOOLS:
        return next((tool for tool in _SEARCH_TOOLS if tool in tools), name), given
    if name in _PLAN_TOOLS and "todo" in tools:
        return "todo", {"action": name.removeprefix("todo")} | given
    if name == "todo" and (tool := f"todo{given.get('action')}") in tools:
        return tool, {key: value for key, value in given.items() if key != "action"}
    return name, given


def describe(call: TranscriptCall, paths: PathMap) -> str:
    """A call in a few words, for an error message."""
    given = paths.apply(call.input)
    subject = given.get("command") or given.get("filePath") or given
    return f"{call.name} {json.dumps(subject, ensure_ascii=False)[:200]}"
