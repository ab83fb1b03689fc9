"""Puts approvals and questions to their handlers, once each, and gives the server the answers.

Runs and tasks both use it. Each decides which requests are its own, and finds their real input.
"""

from __future__ import annotations

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from .._core import retry
from .._core.logs import log
from .._values.approvals import (
    ApprovalRequest,
    Denial,
    QuestionRequest,
    Request,
)
from ..errors import OpenCorvusError
from .answers import Answer
from .decision import Decider, Deferral, Granted

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._core.io import Job
    from .._runtime import Runtime

_SIBLING_WAIT = 2.0  # seconds
_LONGEST_RETRY_DELAY = 0.25


class ApprovalQueue:
    """Asks one request at a time, in the background, so that a handler may use the terminal and take its time.

    Args:
        decider: The user's handlers.
        reroute: Changes where an answer goes. It raises `OpenCorvusError` for one that cannot be sent.
        warn: Takes the text of a warning for the user.
        on_error: Takes an error that kept an answer from the server, which would otherwise wait for ever.
    """

    def __init__(
        self,
        runtime: Runtime,
        dialect: Dialect,
        decider: Decider,
        *,
        warn: Callable[[str], object],
        on_error: Callable[[OpenCorvusError], object],
        reroute: Callable[[Answer], Answer] = lambda answer: answer,
    ) -> None:
        self.denied: list[Denial] = []
        self._runtime = runtime
        self._dialect = dialect
        self._decider = decider
        self._reroute = reroute
        self._warn = warn
        self._on_error = on_error
        self._seen: set[str] = set()
        self._settled: set[str] = set()
        self._queue: deque[Request | Denial] = deque()
        self._lock = threading.Lock()
        self._worker: Job | None = None
        self._requests: dict[str, Request] = {}
        self._deferred: set[str] = set()
        self._reasons: dict[str, Denial] = {}
        self._wake = runtime.io.signal()
        self._closed = False

    def knows(self, request_id: str) -> bool:
        """Whether this queue has already seen the request, or it was answered elsewhere."""
        return request_id in self._seen or request_id in self._settled

    def open_requests(self) -> list[Request]:
        """Those that the server still waits for."""
        with self._lock:
            return list(self._requests.values())

    def explain(self, denial: Denial) -> None:
        """Note why a request is about to be denied by other means. The server's event has no reason."""
        self._reasons[denial.request.id] = denial

    def ask(self, request: Request) -> None:
        """Put a request to its handler. With none, it is denied."""
        self._enqueue(request.id, request)

    def deny(self, request: Request, reason: str, error: BaseException | None = None) -> None:
        """Refuse a request without asking."""
        self._enqueue(request.id, Denial(request, reason, error))

    def grant(self, request_id: str) -> None:
        """Allow an approval without asking, and without waiting for a handler that is busy."""
        if not self.knows(request_id):
            self._seen.add(request_id)
            self._runtime.io.spawn(self._allow(request_id), "opencorvus-approval")

    def withdraw(self, request_id: str, *, granted: bool | None = None) -> None:
        """The request has its answer, perhaps from another client, or has expired. Its handler is let go.

        `granted` is the answer that counted, if that is known.
        """
        with self._lock:
            self._settled.add(request_id)
            request = self._requests.pop(request_id, None)
            others = [denial for denial in self.denied if denial.request.id != request_id]
            if granted:
                self.denied[:] = others
            elif granted is False and request and not self._closed and len(others) == len(self.denied):
                self.denied.append(self._reasons.get(request_id) or Denial(request, "Another client denied this."))
        self._wake.set()

    def close(self) -> None:
        """Ask no more, and send no more: an answer that comes now is too late. Any thread may call this."""
        self._closed = True
        self._wake.set()

    def cancel(self) -> None:
        """Close, and cancel an async handler that still runs."""
        self.close()
        if worker := self._worker:
            worker.cancel()

    def _enqueue(self, request_id: str, item: Request | Denial) -> None:
        with self._lock:
            if self._closed or self.knows(request_id):
                return
            self._seen.add(request_id)
            self._requests[request_id] = item.request if isinstance(item, Denial) else item
            self._queue.append(item)
            self._worker = self._worker or self._runtime.io.spawn(self._work(), "opencorvus-handler")
        self._wake.set()

    async def _work(self) -> None:
        held: list[Denial] = []
        while not self._closed:
            with self._lock:
                item = self._queue.popleft() if self._queue else None
                if item is None and not held:
                    self._worker = None
                    return
            if item is None:
                if self._would_end_a_deferral(held):
                    await self._wake.wait()
                    self._wake.clear()
                elif await self._siblings_answered(held):
                    while held:
                        await self._refuse(held.pop(0))
            elif denial := item if isinstance(item, Denial) else await self._decide(item):
                with self._lock:
                    if denial.request.id in self._settled:
                        continue
                    self.denied.append(denial)
                if self._dialect.denial_spreads and isinstance(denial.request, ApprovalRequest):
                    held.append(denial)
                else:
                    await self._refuse(denial)

    async def _decide(self, request: Request) -> Denial | None:
        """Ask the handler, and send its answer unless that is a refusal."""
        if request.id in self._settled:
            return None
        warnings: list[str] = []
        decision = await self._unless_withdrawn(request, warnings.append)
        if decision is None:
            return None
        if isinstance(decision, Deferral):
            self._deferred.add(request.id)
            return None
        if isinstance(decision, Denial):
            if decision.error and self._closed:  # the handler was cancelled
                return None
            if decision.error:
                log.warning("a handler failed", exc_info=decision.error)
            for text in warnings:
                self._warn(text)
            return decision
        if decision.answers is None:
            await self._allow(request.id)
        else:
            await self._send(Answer.to_question(request.id, decision.answers))
        return None

    async def _unless_withdrawn(self, request: Request, warn: Callable[[str], object]) -> Granted | Denial | None:
        """The decision, or None once the request has another's answer. An async handler is then cancelled."""
        decisions: list[Granted | Denial] = []

        async def decide() -> None:
            decisions.append(await self._decider.decide(self._runtime.io, request, warn))
            self._wake.set()

        job = self._runtime.io.spawn(decide(), "opencorvus-handler")
        try:
            while not decisions and request.id not in self._settled:
                await self._wake.wait()
                self._wake.clear()
        finally:
            job.cancel()
        return None if request.id in self._settled else decisions[0]

    def _would_end_a_deferral(self, held: list[Denial]) -> bool:
        """Whether these denials would spread to a deferred approval. Their step waits for that one in any case."""
        sessions = {denial.request.session_id for denial in held}
        return any(
            request.id in self._deferred and isinstance(request, ApprovalRequest) and request.session_id in sessions
            for request in self.open_requests()
        )

    async def _siblings_answered(self, held: list[Denial]) -> bool:
        """Wait until these denials can spread to nothing else. False means that there is more to ask first."""
        sessions, ids = {denial.request.session_id for denial in held}, {denial.request.id for denial in held}
        deadline = time.monotonic() + _SIBLING_WAIT
        while not self._queue and not self._closed and time.monotonic() < deadline:
            try:
                listed = await self._dialect.open_approvals(self._runtime)
            except Exception:  # sending the denial will tell
                break
            if listed is not None and all(raw["id"] in ids for raw in listed if raw["sessionID"] in sessions):
                break
            await self._runtime.io.sleep(0.05)
        return not self._queue

    async def _allow(self, request_id: str) -> None:
        await self._send(Answer.to_approval(self._dialect, request_id, None))

    async def _refuse(self, denial: Denial) -> None:
        if isinstance(denial.request, QuestionRequest):
            await self._send(Answer.to_question(denial.request.id, None))
        else:
            await self._send(Answer.to_approval(self._dialect, denial.request.id, denial.reason))

    async def _send(self, answer: Answer) -> None:
        async def attempt() -> None:
            if not self._closed and answer.id not in self._settled:
                await self._reroute(answer).send(self._runtime)

        try:
            sleep = self._runtime.io.sleep
            await retry.repeat(answer.id, attempt, retries=math.inf, sleep=sleep, longest=_LONGEST_RETRY_DELAY)
        except OpenCorvusError as error:
            if not self._closed:
                self._on_error(error)
        except Exception as error:  # from the caller's own auth, transport or hooks
            self._on_error(OpenCorvusError(f"the answer could not be sent: {error!r}"))
