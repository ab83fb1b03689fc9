"""`run.steer`: messages for a run that is under way, each of which reaches the server under one id."""

from __future__ import annotations

import threading
import time
from typing import TYPE_CHECKING

from .._core.logs import log
from .._values.attachments import TextPart
from ..errors import OpenCorvusError, UnsupportedError

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._backends.turn import Turn
    from .._backends.values import Prompt
    from .._core.io import Signal

Message = tuple[str, list[TextPart]]  # a user message's id, and its parts


class Steering:
    """Holds a run's new messages until the model has had them. Only `add` may be called from any thread.

    Where the server can take a message during a turn, it is stored without starting a turn, and the model gets it at
    its next step. Whatever the model has not had when the turn ends becomes the run's next prompt.

    Attributes:
        is_storing: Whether a message, or its announcement, is on its way to the server.
    """

    def __init__(self, backend: Backend, turn: Turn) -> None:
        self.is_storing = False
        self._backend = backend
        self._turn = turn
        self._lock = threading.Lock()
        self._waiting: list[str] = []
        self._sent: dict[str, list[TextPart]] = {}
        self._closed = False
        self._in_doubt = False  # After a failed request, later messages wait, so that they keep their order.
        self._announced = 0

    def add(self, text: str) -> bool:
        """Accept a message. False means that the run takes no more."""
        with self._lock:
            if not self._closed:
                self._waiting.append(text)
            return not self._closed

    @property
    def is_handed_over(self) -> bool:
        """Whether the server has every message, so that the turn can go on without this run."""
        return not (self._waiting or self.is_storing or self._in_doubt)

    @property
    def is_on_its_way(self) -> bool:
        """Whether the server is about to be given a message, or its announcement, within the running turn."""
        turn = self._turn
        if self.is_storing:
            return True
        if self._in_doubt or self._closed or turn.compacting or turn.answer or turn.overtaken:
            return False
        return bool(self._waiting) and self._announced <= len(turn.steering)

    def check_detach(self) -> None:
        if self._in_doubt or (self._waiting and not self._backend.features.steers_in_turn):
            raise UnsupportedError("a message from steer() waits here for the turn's end, and would be lost")

    @property
    def unheard(self) -> list[str]:
        """The messages that the model has not had."""
        sent = [part.text for id, parts in self._sent.items() if not self._turn.has_heard(id) for part in parts]
        return sent + self._waiting

    def take_for_running_turn(self) -> Message | None:
        """The waiting messages, if the running turn can take them now. Pass their prompt to `store`."""
        turn = self._turn
        if not (self._waiting and self._backend.features.steers_in_turn) or self.is_storing or self._in_doubt:
            return None
        is_open = turn.prompts[-1] in turn.stored and not (turn.compacting or turn.answer or turn.overtaken)
        if not is_open or self._closed:
            return None
        self.is_storing = True  # This comes first, so that the message is never seen as neither waiting nor sent.
        return self._take()

    def store(self, prompt: Prompt, timeout: float, wake: Signal) -> None:
        """Send a message to the running turn in the background, and set `wake` when that is over."""
        backend = self._backend.on(self._backend.runtime.with_options(timeout=timeout))

        async def request() -> None:
            try:
                await backend.steer(self._turn.session_id, prompt)
            except OpenCorvusError as error:
                log.debug("a steering message waits for the end of the turn: %s", error)
                self._in_doubt = True
            finally:
                self.is_storing = False
                wake.set()

        backend.runtime.io.spawn(request(), "opencorvus-steer")

    def announce(self, timeout: float, wake: Signal) -> None:
        """Tell the key's other callers, in the background, that a message waits here for the turn to end."""
        turn, count = self._turn, len(self._turn.steering) + 1
        if self._backend.features.steers_in_turn or not self._waiting or self._announced == count:
            return
        if self.is_storing or turn.prompts[0] not in turn.stored:
            return
        backend = self._backend.on(self._backend.runtime.with_options(timeout=timeout))

        async def request() -> None:
            try:
                await backend.announce_steering(turn.session_id, turn.prompts[0], count)
            except OpenCorvusError as error:
                log.debug("a steering message could not be announced: %s", error)
            finally:
                self.is_storing = False
                wake.set()

        self.is_storing, self._announced = True, count
        backend.runtime.io.spawn(request(), "opencorvus-steer")

    def take_for_next_prompt(self) -> Message:
        """The message that has the model answer what it has not had. One that was stored keeps its id."""
        self._in_doubt = False
        newest = next(reversed(self._sent), None)
        return (newest, self._sent[newest]) if newest and not self._turn.has_heard(newest) else self._take()

    def close_if_heard(self) -> bool:
        """Take no more messages, provided that the model has had them all."""
        with self._lock:
            self._closed = not self.unheard
            return self._closed

    def close(self, outcome: object = None) -> None:
        """Take no more messages. An error gets a note of those that the model has not had."""
        with self._lock:
            self._closed = True
        if isinstance(outcome, Exception) and (texts := self.unheard):
            outcome.add_note(f"The model has not been given these messages from steer(): {', '.join(map(repr, texts))}")

    def _take(self) -> Message:
        with self._lock:
            texts, self._waiting = self._waiting, []
        id = self._backend.prompt_id(time.time())
        self._sent[id] = [TextPart(text, "steering") for text in texts]
        self._turn.steering.add(id)
        return id, self._sent[id]
