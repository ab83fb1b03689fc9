"""The stored record of an `idempotency_key`, and finding the prompt that has it.

Processes that race for a key all find no turn, and all send their prompt. They derive the same message id from the key
and from the thread's history, so the server stores their prompts as one.
"""

from __future__ import annotations

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from .._values.wire import Json
from ..errors import IdempotencyError, UnsupportedError
from .values import KeyRecord, PromptPart, StoredThread

if TYPE_CHECKING:
    from .._runtime import Runtime

MARK = "opencorvus_sdk_idempotency"  # the name of the record in a prompt's metadata
_VERSION = 1
_ID_MARGIN = 0.005  # the seconds by which the time in an id may follow the time of its message
_TAIL = 9  # how many characters of a digest end a message id, on any server


class KeyedPrompt(NamedTuple):
    """The stored prompt with a key. `is_past` says whether another turn has followed its turn."""

    id: str
    is_past: bool


def stored_record(key: KeyRecord) -> Json:
    """The metadata that records a key with its prompt."""
    return {MARK: {"version": _VERSION, "key": key.name, "prompt": key.digest}}


def digest_of(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def id_tail(thread_id: str, name: str) -> str:
    """The end of the id of a key's prompt, on the servers whose ids start with a time."""
    return digest_of([thread_id, name])[:_TAIL]


def check_same_prompt(thread_id: str, key: KeyRecord, digest: str) -> None:
    """Raise unless `digest`, which is stored with the key, is that of the prompt that the key was now given for."""
    if digest != key.digest:
        raise IdempotencyError(
            f"thread {thread_id} has idempotency_key={key.name!r} on another prompt, or on other "
            "attachments: a retry must send the same, and new work needs a new key"
        )


class KeyBackend(Protocol):
    """The part of a backend that a key lookup uses."""

    runtime: Runtime

    def prompt_id(self, moment: float, tail: str | None = None) -> str: ...


class KeyLookup(ABC):
    """One key on one thread, with the prompt that it was given for."""

    def __init__(self, backend: KeyBackend, thread: StoredThread, name: str, parts: Sequence[PromptPart]) -> None:
        self.record = KeyRecord(name, digest_of([part.to_json() for part in parts]))
        self._parts = parts
        self._backend = backend
        self._thread = thread
        self._id_tail = id_tail(thread.id, name)
        self._newest_time = thread.created  # when the newest message that `find` has seen was made

    @abstractmethod
    async def find(self) -> KeyedPrompt | None:
        """The thread's prompt with this key. It raises `IdempotencyError` if that is another prompt."""

    @abstractmethod
    async def confirm(self, prompt_id: str) -> None:
        """Raise if a process that raced for the key got another prompt into the key's turn."""

    def prompt_id(self) -> str:
        """The id that every process gives the key's prompt after the history that `find` saw."""
        return self._backend.prompt_id(self._newest_time + _ID_MARGIN, self._id_tail)

    def continuation_id(self, step_id: str, step_time: float) -> str:
        """The id that every caller of the key gives the message with which its turn goes on after this step."""
        tail = digest_of([self._thread.id, self.record.name, step_id])[:_TAIL]
        return self._backend.prompt_id(step_time + _ID_MARGIN, tail)

    def check(self, digest: str) -> None:
        """Raise unless this is the digest of the key's own prompt."""
        check_same_prompt(self._thread.id, self.record, digest)

    def _has_key(self, metadata: Json | None) -> bool:
        """Whether stored metadata has this key. It raises if the key is there for another prompt."""
        stored = (metadata or {}).get(MARK)
        if not stored or stored.get("key") != self.record.name:
            return False
        if stored.get("version") != _VERSION:
            raise UnsupportedError(f"a newer SDK sent the prompt with idempotency_key={self.record.name!r}: upgrade")
        self.check(stored["prompt"])
        return True
