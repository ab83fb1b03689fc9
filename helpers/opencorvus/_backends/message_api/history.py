"""Reads a thread's stored messages back from its newest, as far as they are needed."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Iterator
from typing import TYPE_CHECKING

from ..._core.sources import SOURCES
from ..._values.attachments import ATTACHMENT, NOTE, STEERING
from ..._values.history import Item
from ..._values.results import ToolCall
from ..._values.wire import Json
from ..keys import KeyedPrompt, KeyLookup
from ..turn import Step, StoredTurn, Turn, UserMessage
from . import routes
from .reader import Reader, model_name
from .turn import MessageTurn, continues_turn, is_marked

if TYPE_CHECKING:
    from ..._runtime import Runtime

_FIRST_PAGE_FOR_KEYS = 64


async def messages_back_to(
    runtime: Runtime, session_id: str, enough: Callable[[list[Json]], bool], limit: int
) -> list[Json]:
    """The newest messages, the oldest first, in a window that grows until it is enough. OpenCorvus has no cursor."""
    while True:
        messages: list[Json] = await routes.messages(runtime, session_id, limit=limit)
        if len(messages) < limit or enough(messages):
            return messages
        limit *= 4


def split_turns(messages: list[Json]) -> list[list[Json]]:
    """Group messages by the prompt that began their turn. Those before the first such prompt are left out."""
    turns: list[list[Json]] = []
    is_copy = False
    for message in messages:
        if message["info"]["role"] == "user":
            if not (is_copy or any(map(continues_turn, message["parts"]))):
                turns.append([])
            # After an overflow, the next user message may be OpenCode's copy of the prompt, which has no mark.
            is_copy = any(part["type"] == "compaction" and part.get("overflow") for part in message["parts"])
        elif message["info"].get("error"):
            is_copy = False
        if turns:
            turns[-1].append(message)
    return turns


async def messages_by_turn(runtime: Runtime, session_id: str) -> AsyncIterator[list[Json]]:
    """The messages of each turn, the newest turn first."""
    oldest: str | None = None
    limit = SOURCES.history_page
    while True:
        messages = await routes.messages(runtime, session_id, limit=limit)
        whole = len(messages) < limit
        turns = split_turns(messages)[0 if whole else 1 :]  # The first in a window may be the end of another turn.
        ids = [turn[0]["info"]["id"] for turn in turns]
        if oldest is None or oldest in ids:
            for turn in reversed(turns[: ids.index(oldest)] if oldest else turns):
                oldest = turn[0]["info"]["id"]
                yield turn
        if whole:
            return
        limit *= 4


class StoredMessages(StoredTurn):
    """The messages of one turn. `new_turn` makes an empty turn for a session."""

    def __init__(self, reader: Reader, new_turn: Callable[[str], MessageTurn], messages: list[Json]) -> None:
        self.id = messages[0]["info"]["id"]
        self.created = messages[0]["info"]["time"]["created"] / 1000
        if (last := messages[-1]["info"])["role"] == "user":
            self.awaited_model = model_name(last.get("model") or {})
        self._reader = reader
        self._new_turn = new_turn
        self._messages = messages

    def calls(self) -> list[ToolCall]:
        parts = (part for message in self._messages for part in message["parts"])
        return [self._reader.tool_call(part) for part in parts if part["type"] == "tool"]

    def replay(self) -> Turn:
        turn = self._new_turn(self._messages[0]["info"]["sessionID"])
        turn.expect(self.id)
        turn.restore(self._messages)
        return turn

    def messages(self, turn: Turn) -> Iterator[UserMessage | Step]:
        for message in self._messages:
            id, created, parts = message["info"]["id"], message["info"]["time"]["created"] / 1000, message["parts"]
            if id in turn.steps:
                yield turn.steps[id]
            elif id in turn.continuations:
                yield UserMessage("continuation", turn.continuations[id], created, [])
            elif id == self.id or any(is_marked(part, STEERING) for part in parts):
                items = (item for part in parts for item in self._prompt_item(part))
                yield UserMessage.of("prompt" if id == self.id else "steering", items, created)

    def items(self, turn: Turn) -> Iterator[Item]:
        for message in self._messages:
            step = turn.steps.get(message["info"]["id"])
            for part in message["parts"]:
                if call := turn.calls.get(part["id"]):
                    yield Item("tool", call.output or call.error or "", self.id, call, part)
                elif part["messageID"] == self.id or is_marked(part, STEERING):
                    yield from self._prompt_item(part)
                elif part["type"] in ("text", "reasoning") and step and step.speaks:
                    passage = step.passages.get(part["id"])
                    if passage and part["text"] and part["id"] not in step.given_up:
                        yield Item(part["type"], passage.text or part["text"], self.id, None, part)

    def _prompt_item(self, part: Json) -> Iterator[Item]:
        """The item for a part of a user's message. Text that the server or the SDK added has none."""
        metadata = part.get("metadata") or {}
        if part["type"] == "file":
            yield Item("attachment", part.get("filename") or "", self.id, None, part)
        elif ATTACHMENT in metadata:
            yield Item("attachment", metadata[ATTACHMENT], self.id, None, part)
        elif part["type"] == "text" and not (part.get("synthetic") or NOTE in metadata):
            yield Item("prompt", part["text"], self.id, None, part)


class MessageKeyLookup(KeyLookup):
    """Finds a key in the metadata of a prompt's parts. After a miss, it reads only the messages that are new."""

    _newest_id: str | None = None

    async def find(self) -> KeyedPrompt | None:
        def enough(messages: list[Json]) -> bool:
            return any(message["info"]["id"] == self._newest_id or self._is_on(message) for message in messages)

        messages = await messages_back_to(self._backend.runtime, self._thread.id, enough, _FIRST_PAGE_FOR_KEYS)
        if found := next(filter(self._is_on, messages), None):
            turns = split_turns(messages)
            return KeyedPrompt(found["info"]["id"], bool(turns) and all(each is not found for each in turns[-1]))
        if messages:
            self._newest_id = messages[-1]["info"]["id"]
            self._newest_time = messages[-1]["info"]["time"]["created"] / 1000
        return None

    async def confirm(self, prompt_id: str) -> None:
        self._is_on(await routes.message(self._backend.runtime, self._thread.id, prompt_id))

    def _is_on(self, message: Json) -> bool:
        """Whether a message is the key's prompt. Every part is checked, since a race may have added other parts."""
        if message["info"]["role"] != "user":
            return False
        marked = [part for part in message["parts"] if self._has_key(part.get("metadata"))]
        # A message is stored before its parts, and a fork's copy has another id.
        return bool(marked or message["info"]["id"].endswith(self._id_tail))
