"""The prompt with which a run goes on when the server has ended its turn and work is left."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from .._backends.message_api import routes
from .._values.events import ModelFallback, RunEvent, ToolFinished
from .._values.wire import Json
from ..errors import APIStatusError, NetworkError, TurnFailedError, UnsupportedError
from . import _limits
from ._request import RunRequest, continuation

if TYPE_CHECKING:
    from .._permissions.queue import ApprovalQueue
    from ._referee import Referee
    from ._state import RunState
    from ._steering import Steering
    from ._steps import Step
    from ._thread_state import ThreadSession
    from ._tracker import TurnTracker
    from ._turn import Turn

_MOST_RESTARTS = 5


class Sequel:
    """Finds a run's next prompt: after a restart, a summary, an outage, a denial or a `steer`."""

    def __init__(
        self,
        thread: ThreadSession,
        request: RunRequest,
        state: RunState,
        turn: Turn,
        tracker: TurnTracker,
        asking: ApprovalQueue,
        steering: Steering,
        referee: Referee,
    ) -> None:
        self._runtime, self._dialect = thread.runtime, thread.dialect
        self._request, self._state, self._turn, self._tracker = request, state, turn, tracker
        self._asking, self._steering, self._referee = asking, steering, referee
        self._restarts = 0
        self.tools_are_spoilt = False

    def note(self, event: RunEvent) -> None:
        if isinstance(event, ToolFinished) and self._referee.is_own_turn() and self._dialect.needs_abort(event.call):
            self.tools_are_spoilt = True

    async def next_parts(self, *, attached: bool) -> list[Json] | None:
        """The parts of the next prompt, or None if the run is over."""
        return await self._mended() or (None if attached else await self._continuation()) or await self._steered()

    async def _mended(self) -> list[Json] | None:
        """Undo what a restart of the server does to a thread's tools. Gives the message that repeats a failed call."""
        spoilt, self.tools_are_spoilt = self.tools_are_spoilt, False
        suspect = self._dialect.restart_spoils_tools and self._tracker.may_be_restarted
        if (spoilt or suspect) and not self._turn.overtaken:
            self._tracker.may_be_restarted = False
            with suppress(NetworkError, APIStatusError):  # the next run would find out, and mend it
                await routes.abort(self._runtime, self._turn.session_id)
            if spoilt and self._restarts < _MOST_RESTARTS and not self._state.stop_reason():
                self._restarts += 1
                await self._referee.admit_prompt()
                return continuation("A tool call failed because the server was restarted. Tools work again.")
        return None

    async def _continuation(self) -> list[Json] | None:
        """The message with which the run goes on after its turn has ended, if it does."""
        turn, request, step = self._turn, self._request, self._turn.last
        failure = _limits.failure(turn)
        if turn.answer or self._state.stop_reason() or turn.overtaken:
            return None
        if self._referee.is_astray() or _limits.only_summarised(turn):
            why = "The conversation so far has been summarised."
        elif failure is None or step is None:
            return None
        elif request.fallback_models and (self._referee.outage or _limits.is_outage(step.error)):
            request.model = request.fallback_models.pop(0)
            self._state.emit(ModelFallback(request.model, str(self._referee.outage or failure), step.info))
            why, self._referee.outage = "The model that was answering became unavailable.", None
            await self._check_fallback()
        elif self._ended_at_denial(step):
            # Unless its config has `experimental.continue_loop_on_deny`, a server ends the turn at a denial.
            self._restarts += 1
            if self._restarts > _MOST_RESTARTS:
                return None
            why = "A request of yours was denied."
        elif (
            _limits.stopped_at_tools(turn)
            and not self._referee.has_output()
            and self._dialect.ended_early(step.finish, turn.cause)
        ):
            why = "Your tool calls have finished."
        else:
            return None
        await self._referee.admit_prompt()
        return continuation(why)

    async def _steered(self) -> list[Json] | None:
        """The messages from `steer` that the model has not had, if the turn ended well."""
        turn = self._turn
        ended_well = not _limits.failure(turn) or (_limits.stopped_at_tools(turn) and self._referee.has_output())
        if not ended_well or self._steering.close_if_heard():
            return None
        self._state.raise_if_stopped()
        while self._steering.storing:
            await self._state.pause(None)
        if turn.overtaken:
            raise TurnFailedError("another prompt took over the thread before this run's message had its answer")
        await self._referee.admit_prompt()
        self._referee.output_attempts = 0
        return self._steering.next_parts()

    async def _check_fallback(self) -> None:
        """An answer without the variant or a file is better than none, but the caller must hear of it."""
        with suppress(NetworkError):
            try:
                await self._request.check_model(self._runtime)
            except UnsupportedError as error:
                self._state.warn(f"The fallback model goes on regardless: {error}", UserWarning)

    def _ended_at_denial(self, step: Step) -> bool:
        for raw in (denial.request.raw for denial in self._asking.denied):
            if _limits.stopped_at_tools(self._turn) and self._is_from(step.info["id"], raw):
                return True
            if step.error and self._dialect.denial_failed_step(raw, step.error):
                return True
        return False

    def _is_from(self, step_id: str, request: Json) -> bool:
        call = self._dialect.call_behind(request)
        return call is None or call[0] == step_id
