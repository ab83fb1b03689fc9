"""A thread's past, read from the server as far back as it is asked for."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Iterator
from typing import TYPE_CHECKING, Literal

from attrs import field, frozen

from .._backends.message_api import routes
from .._core.sources import SOURCES
from .._values.attachments import ATTACHMENT
from .._values.plain import Plain
from .._values.results import ToolCall, Usage
from .._values.tool_names import NOTE
from .._values.wire import Json
from ._course import STEERING, continues_turn, is_marked, repeats_prompt
from ._limits import failure
from ._turn import Turn

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._runtime import Runtime


@frozen
class Item(Plain):
    """One thing that was said or done.

    A `tool` item has `call`, and its `text` is the call's output or error. That of an `attachment` is its name.
    A message from `run.steer` is a further `prompt` of its turn.
    """

    type: Literal["prompt", "attachment", "text", "reasoning", "tool"]
    text: str
    turn_id: str
    call: ToolCall | None
    raw: Json = field(repr=False)


@frozen
class PastTurn(Plain):
    """A prompt and all that answered it. `usage` leaves out sub-agents, and `items` are oldest first."""

    id: str
    prompt: str
    text: str
    final_text: str
    tool_calls: list[ToolCall]
    usage: Usage
    status: Literal["completed", "failed", "cancelled", "unfinished"]
    error: str | None
    items: list[Item] = field(repr=False)


async def messages_back_to(
    runtime: Runtime, session_id: str, enough: Callable[[list[Json]], bool], limit: int
) -> list[Json]:
    """The newest messages, oldest first, in a window that grows until it is enough. OpenCorvus has no cursor."""
    while True:
        messages: list[Json] = await routes.messages(runtime, session_id, limit=limit)
        if len(messages) < limit or enough(messages):
            return messages
        limit *= 4


async def read_turn(
    runtime: Runtime,
    dialect: Dialect,
    turn: Turn,
    after_each: Callable[[], object] = lambda: None,
    *,
    is_past: bool = False,
) -> None:
    """Give a turn what is stored of it and of its sub-agents. `after_each` is called as each session has been read.

    With `is_past`, later turns are left out, since they would seem to have taken over the thread.
    """

    def reaches_prompt(messages: list[Json]) -> bool:
        return any(message["info"]["id"] == turn.prompts[0] for message in messages)

    read: set[str] = set()
    while unread := [session for session in turn.sessions if session not in read]:
        session = unread[0]
        read.add(session)
        if session == turn.session_id:
            limit = max(len(turn.steps) + 4, SOURCES.smallest_turn_page)
            messages = await messages_back_to(runtime, session, reaches_prompt, limit)
            if is_past:
                messages = [each for group in split_turns(messages) if reaches_prompt(group) for each in group]
            turn.restore(messages)
        else:
            turn.restore(await routes.messages(runtime, session))
        if any(call.name == dialect.delegate_tool for call in turn.calls.values()):
            for child in await routes.children(runtime, session):
                turn.adopt(child)
        after_each()


def split_turns(messages: list[Json]) -> list[list[Json]]:
    """Group messages by the prompt that began their turn. Those before the first such prompt are left out."""
    turns: list[list[Json]] = []
    is_copy = False
    for message in messages:
        if message["info"]["role"] == "user":
            if not (is_copy or any(map(continues_turn, message["parts"]))):
                turns.append([])
            is_copy = any(map(repeats_prompt, message["parts"]))
        elif message["info"].get("error"):
            is_copy = False
        if turns:
            turns[-1].append(message)
    return turns


async def stored_turns(runtime: Runtime, session_id: str) -> AsyncIterator[list[Json]]:
    """The messages of each turn, newest turn first."""
    oldest: str | None = None
    limit = SOURCES.history_page
    while True:
        messages = await routes.messages(runtime, session_id, limit=limit)
        whole = len(messages) < limit
        turns = split_turns(messages)[0 if whole else 1 :]  # the first in a window may be the tail of another
        ids = [turn[0]["info"]["id"] for turn in turns]
        if oldest is None or oldest in ids:
            for turn in reversed(turns[: ids.index(oldest)] if oldest else turns):
                oldest = turn[0]["info"]["id"]
                yield turn
        if whole:
            return
        limit *= 4


def past_turn(dialect: Dialect, messages: list[Json]) -> PastTurn:
    """Read one turn's messages with the state machine that reads a live one."""
    first = messages[0]["info"]
    turn = Turn(dialect, first["sessionID"], lambda event: None)
    turn.expect(first["id"])
    turn.restore(messages)
    result, error = turn.result(), failure(turn)
    if any(call.name == dialect.output_tool and call.status == "completed" for call in result.tool_calls):
        error = None
    status: Literal["completed", "failed", "cancelled", "unfinished"] = "completed"
    if error and not (turn.last and turn.last.completed):
        status, error = "unfinished", None
    elif error:
        status = "cancelled" if error.code == "turn_cancelled" else "failed"
    items = list(_items(turn, messages))
    prompt = next((item.text for item in items if item.type == "prompt"), "")
    text, final_text, reason = result.text, result.final_text, str(error) if error else None
    return PastTurn(result.id, prompt, text, final_text, result.tool_calls, result.usage, status, reason, items)


def _is_note(part: Json) -> bool:
    """Whether the server or the SDK added this text to a prompt."""
    return bool(part.get("synthetic")) or NOTE in (part.get("metadata") or {})


def _items(turn: Turn, messages: list[Json]) -> Iterator[Item]:
    id = turn.prompts[0]
    for message in messages:
        step = turn.steps.get(message["info"]["id"])
        for part in message["parts"]:
            if call := turn.calls.get(part["id"]):
                yield Item("tool", call.output or call.error or "", id, call, part)
            elif part["messageID"] == id or is_marked(part, STEERING):
                if part["type"] == "file":
                    yield Item("attachment", part.get("filename") or "", id, None, part)
                elif ATTACHMENT in (part.get("metadata") or {}):
                    yield Item("attachment", part["metadata"][ATTACHMENT], id, None, part)
                elif part["type"] == "text" and not _is_note(part):
                    yield Item("prompt", part["text"], id, None, part)
            elif part["type"] in ("text", "reasoning") and step and step.speaks:
                passage = step.passages.get(part["id"])
                if passage and part["text"] and part["id"] not in step.given_up:
                    yield Item(part["type"], passage.text or part["text"], id, None, part)
