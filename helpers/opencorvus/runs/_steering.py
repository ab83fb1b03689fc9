"""`run.steer`: messages for a run that is under way, each of which reaches the server under one id."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from .._backends.message_api import routes
from .._core import checks
from .._core.logs import log
from .._values.wire import Json
from ..errors import OpenCorvusError, RunEndedError, UnsupportedError
from ._course import CONTINUATION, STEERING

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._runtime import Runtime
    from ._state import RunState
    from ._turn import Turn

_MARKS = {CONTINUATION: True, STEERING: True}


class Steering:
    """Holds a run's new messages until the model has had them. Only `add` may be called from any thread.

    Where the server can take a message in mid-turn, it is stored without starting a turn, and the model gets it at its
    next step. Whatever the model has not had when the turn ends is the run's next prompt.
    """

    def __init__(self, runtime: Runtime, dialect: Dialect, turn: Turn, state: RunState, patience: float) -> None:
        self._runtime, self._dialect, self._turn, self._state = runtime, dialect, turn, state
        self._patience = patience
        self._lock = threading.Lock()
        self._waiting: list[str] = []
        self._sent: dict[str, list[Json]] = {}
        self._closed = False
        self._storing = False
        self._in_doubt = False  # a request failed, so later messages wait, to keep their order

    def add(self, text: str) -> None:
        checks.instance("the message", text, str, "a string")
        if not text.strip():
            raise ValueError("the message is empty")
        with self._lock:
            if self._closed or self._state.outcome is not None or self._state.stop_reason() or self._state.detaching:
                raise RunEndedError("the run has ended or is being stopped: send the message with thread.run()")
            self._waiting.append(text)
        self._state.wake.set()

    @property
    def storing(self) -> bool:
        """Whether a message is on its way to the server."""
        return self._storing

    @property
    def is_handed_over(self) -> bool:
        """Whether the server has every message, so that the turn can do without this run."""
        return not (self._waiting or self._storing or self._in_doubt)

    def check_detach(self) -> None:
        if self._in_doubt or (self._waiting and not self._dialect.store_only_key):
            raise UnsupportedError("a message from steer() waits here for the turn's end, and would be lost")

    @property
    def unheard(self) -> list[str]:
        """The messages that the model has not had."""
        sent = [part["text"] for id, parts in self._sent.items() if not self._turn.has_heard(id) for part in parts]
        return sent + self._waiting

    def offer(self, make_body: Callable[[list[Json]], Json]) -> None:
        """Hand the waiting messages to the running turn, if it can take them now."""
        turn, key = self._turn, self._dialect.store_only_key
        if not (key and self._waiting) or self._storing or self._in_doubt or self._closed:
            return
        if turn.prompts[-1] in turn.stored and not (turn.compacting or turn.answer or turn.overtaken):
            self._storing = True
            self._runtime.io.spawn(self._store(make_body(self._take()) | {key: True}), "opencorvus-steer")

    def next_parts(self) -> list[Json]:
        """The prompt that has the model answer what it has not had. A stored message keeps its ids, so it stays one."""
        self._in_doubt = False
        newest = next(reversed(self._sent), None)
        return self._sent[newest] if newest and not self._turn.has_heard(newest) else self._take()

    def identify(self, parts: list[Json]) -> Json:
        """What a prompt with these parts must have in place of a fresh id, if they are a message's."""
        return next(({"messageID": id} for id, sent in self._sent.items() if sent is parts), {})

    def close_if_heard(self) -> bool:
        """Take no more messages, provided that the model has had them all."""
        with self._lock:
            self._closed = not self.unheard
            return self._closed

    def close(self, outcome: object) -> None:
        """Take no more messages. An error gets a note of those that the model has not had."""
        with self._lock:
            self._closed = True
        if isinstance(outcome, Exception) and (texts := self.unheard):
            outcome.add_note(f"The model has not been given these messages from steer(): {', '.join(map(repr, texts))}")

    def _take(self) -> list[Json]:
        with self._lock:
            texts, self._waiting = self._waiting, []
        id = self._dialect.message_id(time.time_ns() // 10**6)
        parts: list[Json] = [{"type": "text", "text": text, "metadata": _MARKS} for text in texts]
        if self._dialect.store_only_key:
            for number, part in enumerate(parts):
                part["id"] = f"prt{id.removeprefix('msg')}{number:04}"
        self._sent[id] = parts
        self._turn.steering.add(id)
        return parts

    async def _store(self, body: Json) -> None:
        try:
            await routes.prompt(self._runtime.with_options(timeout=self._patience), self._turn.session_id, json=body)
        except OpenCorvusError as error:
            log.debug("a steering message waits for the end of the turn: %s", error)
            self._in_doubt = True
        finally:
            self._storing = False
            self._state.wake.set()
