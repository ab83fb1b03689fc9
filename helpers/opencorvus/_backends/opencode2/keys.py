"""Finds the prompt that has an idempotency key."""

from __future__ import annotations

from ..._values.wire import Json
from ..keys import KeyedPrompt, KeyLookup, digest_of
from .history import begins_turn, newest_first

_FIRST_PAGE = 64
_ID_LENGTH = 26


class SessionKeyLookup(KeyLookup):
    """Finds a key in the metadata of a thread's prompts. After a miss, it reads only the prompts that are new.

    The server does not order messages by id, so an id can be made from the thread and the key alone. Its database
    then keeps one prompt for the key, whatever each caller has seen of the history.
    """

    _newest_id: str | None = None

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
            if self._is_on(message):
                return KeyedPrompt(message["id"], is_past)
            is_past = is_past or begins_turn(message)
        self._newest_id = newest_id
        return None

    async def confirm(self, prompt_id: str) -> None:
        """Nothing is left to check: `find` and `send_prompt` have each seen the prompt that the server kept."""

    def _is_on(self, message: Json) -> bool:
        return self._has_key(message.get("metadata"))
