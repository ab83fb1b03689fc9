"""Reads a thread's stored messages back from its newest, as far as they are needed, and groups them into turns."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator, Mapping
from itertools import takewhile
from typing import TYPE_CHECKING

from ..._core.sources import SOURCES
from ..._values.history import Item
from ..._values.results import ToolCall
from ..._values.wire import Json
from ..turn import Step, StoredTurn, Turn, UserMessage
from . import imported, prompts, reader, routes
from .turn import SessionTurn

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.models import Model

_LARGEST_PAGE = 200


async def newest_first(
    runtime: Runtime, session_id: str, first_page: int, kind: str | None = None
) -> AsyncIterator[Json]:
    """A session's messages, or those of one `kind`, fetched in pages that grow."""
    limit, query = min(first_page, _LARGEST_PAGE), {"type": kind} if kind else {}
    held: Json | None = None  # A prompt with no record is read together with its neighbours.
    later: Json | None = None
    while True:
        page = await routes.messages(runtime, session_id, limit=limit, **query)
        for message in page["data"]:
            if held:
                yield imported.restored(held, message, later)
                later = held
            held = message if message["type"] == "user" and not prompts.is_from_sdk(message) else None
            if not held:
                yield (later := message)
        if len(page["data"]) < limit or not (cursor := page["cursor"].get("next")):
            break
        limit, query = min(limit * 4, _LARGEST_PAGE), query | {"cursor": cursor}
    if held:
        yield imported.restored(held, None, later)


async def messages_since(runtime: Runtime, session_id: str, message_id: str | None, first_page: int) -> list[Json]:
    """A message and all later ones, the oldest first. If the session has no such message, it is the whole history."""
    found = []
    async for message in newest_first(runtime, session_id, first_page):
        found.append(message)
        if message["id"] == message_id:
            break
    return found[::-1]


def begins_turn(message: Json) -> bool:
    return bool(message["type"] == "user" and prompts.role_of(message) == "prompt")


def first_turn(messages: list[Json]) -> list[Json]:
    """The messages before the second prompt among them."""
    return [messages[0], *takewhile(lambda message: not begins_turn(message), messages[1:])]


async def messages_by_turn(runtime: Runtime, session_id: str) -> AsyncIterator[list[Json]]:
    """The messages of each turn, the newest turn first."""
    later: list[Json] = []
    async for message in newest_first(runtime, session_id, SOURCES.history_page):
        later.append(message)
        if begins_turn(message):
            yield later[::-1]
            later = []


class StoredMessages(StoredTurn):
    """The messages of one turn, the oldest first. `metadata` is that of their session."""

    def __init__(self, session_id: str, models: Mapping[str, Model], messages: list[Json], metadata: Json) -> None:
        self._metadata = metadata
        self.id = messages[0]["id"]
        self.created = messages[0]["time"]["created"] / 1000
        self._session_id = session_id
        self._models = models
        self._messages = messages

    def calls(self) -> list[ToolCall]:
        return [
            reader.tool_call(self._session_id, message["id"], block)
            for message in self._messages
            for block in message.get("content", ())
            if block["type"] == "tool" and reader.is_whole_call(block)
        ]

    def replay(self) -> Turn:
        turn = SessionTurn(self._session_id, self._models)
        turn.expect(self.id)
        turn.restore(self._session_id, self._messages)
        turn.restore_checks(self._metadata)
        return turn

    def messages(self, turn: Turn) -> Iterator[UserMessage | Step]:
        for message in self._messages:
            id, created = message["id"], message["time"]["created"] / 1000
            if id in turn.steps:
                yield turn.steps[id]
            elif id in turn.continuations:
                yield UserMessage("continuation", turn.continuations[id], created, [])
            elif message["type"] == "user":
                yield UserMessage.of("prompt" if id == self.id else "steering", self._prompt_items(message), created)

    def items(self, turn: Turn) -> Iterator[Item]:
        for message in self._messages:
            if message["type"] == "user":
                yield from self._prompt_items(message)
            elif message["type"] == "assistant" and message["id"] in turn.steps:
                yield from self._step_items(message, turn)

    def _prompt_items(self, message: Json) -> Iterator[Item]:
        """The items of a user's message. Text that the SDK added has none."""
        for part in prompts.text_parts(message):
            if part.file_name is not None:
                yield Item("attachment", part.file_name, self.id, None, message)
            elif part.role in ("prompt", "steering") and part.text:
                yield Item("prompt", part.text, self.id, None, message)
        for file in message.get("files") or ():
            yield Item("attachment", file.get("name") or "", self.id, None, file)

    def _step_items(self, message: Json, turn: Turn) -> Iterator[Item]:
        for block in message["content"]:
            if block["type"] == "tool":
                if call := turn.calls.get(reader.call_id(message["id"], block)):
                    yield Item("tool", call.output or call.error or "", self.id, call, block)
            elif block["type"] in ("text", "reasoning") and block["text"]:
                yield Item(block["type"], block["text"], self.id, None, block)
