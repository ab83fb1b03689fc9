"""Puts approvals and questions to their handlers, once each, and gives the server the answers.

Runs and tasks both use it. Each decides which requests are its own, and finds their real input.
"""

from __future__ import annotations

import math
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends.values import Answer, RequestClosed
from .._core import retry
from .._core.logs import log
from .._values.approvals import ApprovalRequest, Denial, QuestionRequest, Request
from ..errors import NotFoundError, OpenCorvusError
from .decision import Granted, Permissions, Refusal, ask_handler, decide
from .requests import Grant, QueueItem, proposed_call
from .secret_reads import unreadable_secret

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._core.io import Job

DENIED_ELSEWHERE = "Another client denied this."
_SIBLING_WAIT = 2.0  # seconds
_LONGEST_RETRY_DELAY = 0.25

Send = Callable[[Answer], Awaitable[None]]


async def send_unless_closed(send: Send, answer: Answer) -> None:
    """Send an answer. A second answer changes nothing on any server, so one that may have been lost can be repeated."""
    try:
        await send(answer)
    except NotFoundError:
        log.debug("%s was already answered", answer.request_id)


class ApprovalQueue:
    """Asks one request at a time, in the background, so that a handler may use the terminal and take its time.

    Args:
        permissions: The user's handlers.
        send: Sends an answer, in place of the backend's `send_answer`.
        warn: Takes the text of a warning for the user.
        on_error: Takes an error that kept an answer from the server, which would otherwise wait for ever.
    """

    def __init__(
        self,
        backend: Backend,
        permissions: Permissions,
        *,
        warn: Callable[[str], object],
        on_error: Callable[[OpenCorvusError], object],
        send: Send | None = None,
    ) -> None:
        self.denied: list[Denial] = []
        self._runtime = runtime = backend.runtime
        self._backend = backend
        self._permissions = permissions
        self._send_answer = send or backend.send_answer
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
        self._handler_lock = runtime.io.lock()
        self._granted_reads: dict[tuple[str, tuple[Path, ...]], bool] = {}  # with whether the plugin asked

    def knows(self, request_id: str) -> bool:
        """Whether this queue has already seen the request, or it was answered elsewhere."""
        return request_id in self._seen or request_id in self._settled

    def open_requests(self) -> list[Request]:
        """The requests that the server still waits for."""
        with self._lock:
            return list(self._requests.values())

    def explain(self, denial: Denial) -> None:
        """Note why a request is about to be denied by other means. The server's event has no reason."""
        self._reasons[denial.request.id] = denial

    def put(self, item: QueueItem) -> None:
        """Take a request for its handler, a denial or a grant to send as it is, or the news that a request closed."""
        if isinstance(item, RequestClosed):
            self.withdraw(item.id, granted=item.granted)
        elif not isinstance(item, Grant):
            self._enqueue(item.request.id if isinstance(item, Denial) else item.id, item)
        elif not self.knows(item.request.id):  # A grant does not wait for a handler that is busy.
            self._seen.add(item.request.id)
            self._runtime.io.spawn(self._send(Answer(item.request.id, item.request.session_id)), "opencorvus-approval")

    async def decide_secret_read(self, request: ApprovalRequest) -> Granted | Refusal:
        """Decide a read that the plugin has stopped, and for which the server has no request to answer."""
        async with self._handler_lock:
            return await self._decide_approval(request, from_plugin=True)

    def withdraw(self, request_id: str, *, granted: bool | None = None) -> None:
        """The request has its answer, perhaps from another client, or has expired. Its handler is abandoned.

        `granted` is the answer that counted, if that is known.
        """
        with self._lock:
            self._settled.add(request_id)
            request = self._requests.pop(request_id, None)
            others = [denial for denial in self.denied if denial.request.id != request_id]
            if granted:
                self.denied[:] = others
            elif granted is False and request and not self._closed and len(others) == len(self.denied):
                self.denied.append(self._reasons.get(request_id) or Denial(request, DENIED_ELSEWHERE))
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
                if self._backend.features.denial_spreads and isinstance(denial.request, ApprovalRequest):
                    held.append(denial)
                else:
                    await self._refuse(denial)

    async def _decide(self, request: Request) -> Denial | None:
        """Ask the handler, and send its answer unless that is a refusal."""
        if request.id in self._settled:
            return None
        async with self._handler_lock:
            decision = await self._unless_withdrawn(request)
        if decision is None:
            return None
        if isinstance(decision, Refusal):
            if decision.is_deferred:
                self._deferred.add(request.id)
                return None
            if decision.error and self._closed:  # The handler was cancelled.
                return None
            if decision.error:
                log.warning("a handler failed", exc_info=decision.error)
            if decision.warning:
                self._warn(decision.warning)
            return Denial(request, decision.reason, decision.error)
        is_question = isinstance(request, QuestionRequest)
        await self._send(Answer(request.id, request.session_id, is_question, answers=decision.answers))
        return None

    async def _decide_approval(self, request: ApprovalRequest, *, from_plugin: bool) -> Granted | Refusal:
        """The plugin and the server may both ask about one read of a secret file. The handler hears of it once."""
        if (search := await self._decide_search(request)) is not None:
            return search
        key = request.session_id, request.paths
        if request.tool == "read" and self._granted_reads.get(key, from_plugin) != from_plugin:
            return Granted(request.input)
        decision = await decide(self._runtime.io, self._permissions, proposed_call(self._runtime, request))
        if request.tool == "read" and isinstance(decision, Granted):
            self._granted_reads[key] = from_plugin
        elif request.tool == "read":
            self._granted_reads.pop(key, None)
        return decision

    async def _decide_search(self, request: ApprovalRequest) -> Granted | Refusal | None:
        """Without the plugin, a search may run only while the project has no secret file. None is for other calls."""
        try:
            if request.outside or not await self._backend.asks_only_for_secrets(request):
                return None
            found = await unreadable_secret(self._backend, self._permissions.policy, str(request.directory))
        except OpenCorvusError as error:
            return Refusal("The project could not be checked for secret files.", "policy", error)
        if not found:
            return Granted(request.input)
        reason = f"The search could show the secret file {found}. Searching needs Policy(read=[...]) for that file."
        return Refusal(f"{reason} Go on without it.", "policy", warning=f"The agent's search was denied. {reason}")

    async def _unless_withdrawn(self, request: Request) -> Granted | Refusal | None:
        """The decision, or None once the request has another's answer. An async handler is then cancelled."""
        decisions: list[Granted | Refusal] = []

        async def work() -> None:
            io = self._runtime.io
            if isinstance(request, ApprovalRequest):
                decisions.append(await self._decide_approval(request, from_plugin=False))
            else:
                decisions.append(await ask_handler(io, self._permissions, request))
            self._wake.set()

        job = self._runtime.io.spawn(work(), "opencorvus-handler")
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
                listed = await self._backend.open_approvals()
            except Exception:  # If the server is unreachable, sending the denial reports that.
                break
            if listed is not None and all(each.id in ids for each in listed if each.session_id in sessions):
                break
            await self._runtime.io.sleep(0.05)
        return not self._queue

    async def _refuse(self, denial: Denial) -> None:
        request = denial.request
        await self._send(Answer(request.id, request.session_id, isinstance(request, QuestionRequest), denial.reason))

    async def _send(self, answer: Answer) -> None:
        async def attempt() -> None:
            if not self._closed and answer.request_id not in self._settled:
                await send_unless_closed(self._send_answer, answer)

        try:
            sleep = self._runtime.io.sleep
            await retry.repeat(answer.request_id, attempt, retries=math.inf, sleep=sleep, longest=_LONGEST_RETRY_DELAY)
        except OpenCorvusError as error:
            if not self._closed:
                self._on_error(error)
        except Exception as error:  # It comes from the caller's own auth, transport or hooks.
            self._on_error(OpenCorvusError(f"the answer could not be sent: {error!r}"))
