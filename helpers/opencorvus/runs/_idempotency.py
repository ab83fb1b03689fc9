"""`idempotency_key=`: the mark on a stored prompt, and finding it again.

Processes that race for a key all find no turn, and all send. They derive the same message id from the key and the
thread's history, so the server takes their prompts for one.
"""

from __future__ import annotations

import hashlib
import json
from typing import TYPE_CHECKING

from .._backends.message_api import routes
from .._values.tool_names import NOTE
from .._values.wire import Json
from ..errors import IdempotencyError, UnsupportedError
from ._history import messages_back_to, split_turns

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._runtime import Runtime

MARK = "opencorvus_sdk_idempotency"
_VERSION = 1
_FIRST_PAGE = 64
_ID_MARGIN = 5  # milliseconds by which an id's time may follow that of its message
_TAIL = 9  # characters of the seed that end a message id, on any server


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


class Key:
    """A key on one thread, with the prompt that it was given for.

    Attributes:
        is_past: Whether the turn that `find` found has been followed by another.
        is_at_rest: Whether that turn has stopped, as far as is known.
    """

    def __init__(self, runtime: Runtime, dialect: Dialect, session: Json, name: str, parts: list[Json]) -> None:
        self.name = name
        self.digest = _digest(parts)
        self.is_past = self.is_at_rest = False
        self._runtime = runtime
        self._dialect = dialect
        self._session = session
        self._seed = _digest([session["id"], name])
        self._newest: Json | None = None

    async def find(self, *, is_busy: bool = True) -> str | None:
        """The id of the thread's prompt with this key. After a miss, only what is new is read."""
        known = self._newest and self._newest["id"]

        def enough(messages: list[Json]) -> bool:
            return any(message["info"]["id"] == known or self._is_on(message) for message in messages)

        messages = await messages_back_to(self._runtime, self._session["id"], enough, _FIRST_PAGE)
        if found := next(filter(self._is_on, messages), None):
            self._check_marks(found)
            turns = split_turns(messages)
            self.is_past = bool(turns) and all(message is not found for message in turns[-1])
            self.is_at_rest = not is_busy
            return str(found["info"]["id"])
        self._newest = messages[-1]["info"] if messages else None
        return None

    def stamp(self, body: Json) -> Json:
        """The prompt with its mark, and with the ids that any other process would give it after the same history."""
        parts = list(body["parts"])
        if parts[0]["type"] != "text":  # only text has metadata
            parts.insert(0, {"type": "text", "text": "", "ignored": True, "metadata": {NOTE: True}})
        mark = {"version": _VERSION, "key": self.name, "prompt": self.digest}
        parts[0] = parts[0] | {"metadata": (parts[0].get("metadata") or {}) | {MARK: mark}}
        moment = int((self._newest or self._session)["time"]["created"]) + _ID_MARGIN
        id = self._dialect.message_id(moment, self._seed[:_TAIL])
        return body | {"messageID": id, "parts": self._dialect.repeatable_parts(parts, id, self.digest)}

    async def confirm(self, prompt_id: str) -> None:
        """Raise if a process that raced for the key got another prompt into its turn."""
        self._check_marks(await routes.message(self._runtime, self._session["id"], prompt_id))

    def check(self, digest: str) -> None:
        """Raise unless this is the digest of the key's own prompt."""
        if digest != self.digest:
            raise IdempotencyError(
                f"thread {self._session['id']} has idempotency_key={self.name!r} on another prompt, or on other "
                "attachments: a retry must send the same, and new work needs a new key"
            )

    def _is_on(self, message: Json) -> bool:
        # A message is stored before its parts, and a fork's copy has another id.
        is_own_id = message["info"]["id"].endswith(self._seed[:_TAIL])
        return message["info"]["role"] == "user" and bool(is_own_id or self._marks(message))

    def _marks(self, message: Json) -> list[Json]:
        marks = ((part.get("metadata") or {}).get(MARK) for part in message["parts"])
        return [mark for mark in marks if mark and mark.get("key") == self.name]

    def _check_marks(self, message: Json) -> None:
        for mark in self._marks(message):
            if mark.get("version") != _VERSION:
                raise UnsupportedError(f"a newer SDK sent the prompt with idempotency_key={self.name!r}: upgrade")
            self.check(mark["prompt"])
