"""Puts approvals and questions to their handlers, once each, and gives the server the answers.

A desk knows nothing of turns. Its owner decides which requests are its own, and finds their real input.
"""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from ..errors import NotFoundError, OpenCorvusError
from .dialects.base import route
from .hub import is_passing
from .requests import (
    ApprovalHandler,
    ApprovalRequest,
    Denial,
    Deny,
    Json,
    QuestionHandler,
    QuestionRequest,
    Request,
    wire_answers,
)

if TYPE_CHECKING:
    from ..transport.concurrency import Job
    from ..transport.core import Core
    from .dialects import Dialect

log = logging.getLogger("opencorvus")

_SIBLING_WAIT = 2.0


async def refuse_open(core: Core, dialect: Dialect, owned: Callable[[Json], bool], known: Iterable[Json] = ()) -> None:
    """Deny the open requests of work that was stopped. Both servers would list them for ever.

    `known` are the open approvals that events told of. They stand in for a list that the server cannot give.
    """
    approvals = await dialect.open_approvals(core)
    for raw in filter(owned, [*(known if approvals is None else approvals), *await core.request("GET", "/question")]):
        if "questions" in raw:
            await _post(core, route("question", raw["id"], "reject"), None)
        else:
            await _post(core, route("permission", raw["id"], "reply"), dialect.decision("The turn was interrupted."))


async def _post(core: Core, path: str, body: Json | None) -> None:
    try:
        await core.request("POST", path, json=body or {})
    except NotFoundError:
        log.debug("%s was already answered", path)


class Desk:
    """Asks one request at a time, in the background, so that a handler may use the terminal and take its time.

    Args:
        warn: Takes the text of a warning for the user.
        on_error: Takes an error that kept an answer from the server, which would otherwise wait for ever.
    """

    def __init__(
        self,
        core: Core,
        dialect: Dialect,
        *,
        on_approval: ApprovalHandler | None,
        on_question: QuestionHandler | None,
        warn: Callable[[str], object],
        on_error: Callable[[OpenCorvusError], object],
    ) -> None:
        self.denied: list[Denial] = []
        self._core = core
        self._dialect = dialect
        self._on_approval = on_approval
        self._on_question = on_question
        self._warn = warn
        self._on_error = on_error
        self._seen: set[str] = set()
        self._settled: set[str] = set()
        self._queue: deque[Request | Denial] = deque()
        self._lock = threading.Lock()
        self._worker: Job | None = None
        self._closed = False

    def knows(self, request_id: str) -> bool:
        """Whether the request has been here, or was answered elsewhere."""
        return request_id in self._seen or request_id in self._settled

    def ask(self, request: Request) -> None:
        """Put a request to its handler. With none, it is denied."""
        self._enqueue(request.id, request)

    def deny(self, request: Request, reason: str) -> None:
        """Refuse a request without asking."""
        self._enqueue(request.id, Denial(request, reason))

    def grant(self, request_id: str) -> None:
        """Allow an approval without asking, and without waiting for a handler that is busy."""
        if not self.knows(request_id):
            self._seen.add(request_id)
            self._core.io.spawn(self._allow(request_id), "opencorvus-approval")

    def withdraw(self, request_id: str) -> None:
        """The request has its answer, or has expired."""
        self._settled.add(request_id)

    def close(self) -> None:
        """Ask no more, and send no more: an answer that comes now is too late. Any thread may call this."""
        self._closed = True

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
            self._queue.append(item)
            self._worker = self._worker or self._core.io.spawn(self._work(), "opencorvus-handler")

    async def _work(self) -> None:
        held: list[Denial] = []
        while not self._closed:
            with self._lock:
                item = self._queue.popleft() if self._queue else None
                if item is None and not held:
                    self._worker = None
                    return
            if item is None:
                if await self._siblings_answered(held):
                    while held:
                        await self._refuse(held.pop(0))
            elif denial := item if isinstance(item, Denial) else await self._decide(item):
                self.denied.append(denial)
                if self._dialect.denial_spreads and isinstance(denial.request, ApprovalRequest):
                    held.append(denial)
                else:
                    await self._refuse(denial)

    async def _decide(self, request: Request) -> Denial | None:
        """Ask the handler, and send its answer unless that is a refusal."""
        if request.id in self._settled:
            return None
        option = "on_approval" if isinstance(request, ApprovalRequest) else "on_question"
        handler = self._on_approval if isinstance(request, ApprovalRequest) else self._on_question
        if handler is None:
            self._warn(f"The agent's request to use {request.tool} was denied, because no {option}= handler is set")
            return Denial(request, f"Nobody is there to answer: no {option} handler is set. Go on without this.")
        try:
            answer = await self._core.io.call(handler, request)
            if isinstance(answer, Deny):
                return Denial(request, str(answer.reason))
            if answer is False or (answer is None and isinstance(request, QuestionRequest)):
                return Denial(request, Deny().reason)
            if isinstance(request, QuestionRequest):
                answers = wire_answers(request.questions, answer)
            elif answer is not True:
                raise TypeError(f"on_approval must return True, False or Deny(reason), not {answer!r}")
        except BaseException as error:  # whatever it was, the server must not be left waiting
            if self._closed:
                return None
            log.warning("%s failed", option, exc_info=error)
            self._warn(f"The agent's request to use {request.tool} was denied, because {option} raised {error!r}")
            return Denial(request, f"The {option} handler failed.", error)
        if isinstance(request, QuestionRequest):
            await self._send(request.id, route("question", request.id, "reply"), {"answers": answers})
        else:
            await self._allow(request.id)
        return None

    async def _siblings_answered(self, held: list[Denial]) -> bool:
        """Wait until these denials can spread to nothing else. False means that there is more to ask first."""
        sessions, ids = {denial.request.session_id for denial in held}, {denial.request.id for denial in held}
        deadline = time.monotonic() + _SIBLING_WAIT
        while not self._queue and not self._closed and time.monotonic() < deadline:
            try:
                listed = await self._dialect.open_approvals(self._core)
            except Exception:  # sending the denial will tell
                break
            if listed is not None and all(raw["id"] in ids for raw in listed if raw["sessionID"] in sessions):
                break
            await self._core.io.sleep(0.05)
        return not self._queue

    async def _allow(self, request_id: str) -> None:
        await self._send(request_id, route("permission", request_id, "reply"), self._dialect.decision(None))

    async def _refuse(self, denial: Denial) -> None:
        id = denial.request.id
        if isinstance(denial.request, QuestionRequest):
            await self._send(id, route("question", id, "reject"), None)
        else:
            await self._send(id, route("permission", id, "reply"), self._dialect.decision(denial.reason))

    async def _send(self, request_id: str, path: str, body: Json | None) -> None:
        # A second answer changes nothing on either server, so it is safe to repeat one that may have been lost.
        while not self._closed and request_id not in self._settled:
            try:
                return await _post(self._core, path, body)
            except OpenCorvusError as error:
                if not is_passing(error):
                    self._on_error(error)
                    return
            except Exception as error:  # from the caller's own auth, transport or hooks
                self._on_error(OpenCorvusError(f"the answer could not be sent: {error!r}"))
                return
            await self._core.io.sleep(0.25)
