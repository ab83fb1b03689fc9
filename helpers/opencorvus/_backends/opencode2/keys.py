"""Finds the prompt that has an idempotency key."""

from __future__ import annotations

from contextlib import suppress

from ..._values.thread_settings import stored_settings
from ..._values.wire import Json
from ...errors import NotFoundError
from ..keys import KeyedPrompt, KeyLookup, digest_of, id_tail
from . import imported, prompts, routes
from .history import begins_turn, newest_first

_FIRST_PAGE = 64
_ID_LENGTH = 26


class SessionKeyLookup(KeyLookup):
    """Finds a key in the metadata of a thread's prompts. After a miss, it reads only the prompts that are new.

    The server does not order messages by id, so an id can be made from the thread and the key alone. Its database
    then keeps one prompt for the key, whatever each caller has seen of the history.
    """

    _newest_id: str | None = None
    _inherited: list[tuple[int, str]] | None = None

    def prompt_id(self) -> str:
        return self._id_for(None)

    def continuation_id(self, step_id: str, step_time: float) -> str:
        return self._id_for(step_id)

    def _id_for(self, step_id: str | None) -> str:
        return f"msg_{digest_of([self._thread.id, self.record.name, step_id])[:_ID_LENGTH]}"

    async def find(self) -> KeyedPrompt | None:
        newest_id, is_past = None, False
        async for message in newest_first(self._backend.runtime, self._thread.id, _FIRST_PAGE, "user"):
            newest_id = newest_id or message["id"]
            if message["id"] == self._newest_id:
                break
            if await self._is_on(message):
                return KeyedPrompt(message["id"], is_past)
            is_past = is_past or begins_turn(message)
        self._newest_id = newest_id
        return None

    async def confirm(self, prompt_id: str) -> None:
        runtime, thread_id = self._backend.runtime, self._thread.id
        try:
            self._has_key((await routes.message(runtime, thread_id, prompt_id)).get("metadata"))
        except NotFoundError:  # The turn ended before its prompt had left the inbox.
            for item in await routes.inbox(runtime, thread_id):
                self._has_key(item["payload"].get("metadata"))

    async def _is_on(self, message: Json) -> bool:
        if prompts.is_from_sdk(message):
            return self._has_key(message["metadata"])
        # A prompt that was imported from OpenCode 1 has lost the key's record, but its id was made from the key.
        if not (message["id"].endswith(self._id_tail) or _identity(message) in await self._inherited_prompts()):
            return False
        self.check(self.record.digest if imported.holds(message, self._parts) else "")
        return True

    async def _inherited_prompts(self) -> list[tuple[int, str]]:
        """The key's imported prompts in the threads that this one was forked from. A fork's copy has another id."""
        if self._inherited is None:
            runtime, metadata, found = self._backend.runtime, self._thread.metadata, []
            with suppress(NotFoundError):  # The thread that was forked may have been deleted.
                while origin := stored_settings(metadata).get("forked_from"):
                    tail = id_tail(origin, self.record.name)
                    messages = newest_first(runtime, origin, _FIRST_PAGE, "user")
                    found += [_identity(each) async for each in messages if each["id"].endswith(tail)]
                    metadata = (await routes.session(runtime, origin)).get("metadata") or {}
            self._inherited = found
        return self._inherited


def _identity(message: Json) -> tuple[int, str]:
    """What a message has in common with its copies."""
    return message["time"]["created"], message["text"]
