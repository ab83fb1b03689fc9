"""The handle of a run."""

from __future__ import annotations

from collections.abc import AsyncIterator, Generator, Iterator
from typing import TYPE_CHECKING, Any, Generic, Self

from .._core import checks
from .._core.io import drive, drive_iter
from .._values.events import RunEvent, TextDelta
from .._values.results import Output, RunResult

if TYPE_CHECKING:
    from ._state import RunState


class _BaseRun:
    def __init__(self, state: RunState) -> None:
        self._state = state

    def __repr__(self) -> str:
        return f"<{type(self).__name__} on {self.thread_id}: {'ended' if self.done else 'going'}>"

    @property
    def thread_id(self) -> str:
        return self._state.thread_id

    @property
    def done(self) -> bool:
        """Whether the run has ended, so that `result()` will not wait."""
        return self._state.outcome is not None


class Run(_BaseRun, Generic[Output]):
    """A run in the background. Iterating gives each event once, and ends by raising the run's error if it failed.

    Leaving its `with` block before it has ended interrupts it, and so does Ctrl-C while waiting for it.
    """

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.interrupt()

    def __iter__(self) -> Iterator[RunEvent]:
        while (event := drive(self._state.next_event())) is not None:
            yield event

    @property
    def text_stream(self) -> Iterator[str]:
        """The text of every step as it comes. It adds up to `result().text`, unless a reply is repeated."""
        return (event.text for event in self if isinstance(event, TextDelta))

    def events(self, after: str | None = None) -> Iterator[RunEvent]:
        """Read the run's events independently of any other reader. Leaving or cancelling this stops nothing.

        Args:
            after: The `cursor` of the last event that the reader had. Without it, the reader starts at the run's start.
                A cursor that this run did not make, as after a restart, gives a `reset` event and then the whole run.

        Returns:
            The events. They end with the run, and then raise its error if it failed. A reader that is more than 5,000
            events behind may get a `dropped` event, and the older text in one piece.
        """
        checks.instance("after", after, str | None, "an event's cursor")
        return drive_iter(self._state.events(after))

    def result(self, timeout: float | None = None) -> RunResult[Output]:
        """Wait until the run has ended.

        Args:
            timeout: Seconds to wait, or None for no limit. It limits the wait and not the run.

        Returns:
            The run's result.

        Raises:
            WaitTimeoutError: `timeout` passed. The run goes on.
            TurnError: The run ended without its answer. `Thread.run` lists the subclasses.
        """
        return drive(self._state.result(timeout))

    def steer(self, text: str) -> None:
        """Give the agent a further message within this run, without waiting for the model to get it.

        On OpenCode the model gets it at its next step. On OpenCorvus it gets it when it has finished with the prompt.
        Either way the run ends only when the model has answered it. If the run fails first, a note on the error names
        the message. In a run with an `idempotency_key`, this waits until the server knows of the message, so that the
        other callers of the key wait for its answer too.

        Args:
            text: What to tell the agent.

        Raises:
            ValueError: The text is empty.
            RunEndedError: The run has ended or is being stopped. Nothing was sent.
        """
        drive(self._state.steer(text))

    def interrupt(self) -> None:
        """Abort the turn, or take the run out of the queue, and wait until it has ended.

        `result()` then raises `TurnCancelledError`. A run that had already ended stays as it is.
        """
        drive(self._state.interrupt())

    def detach(self) -> None:
        """Stop following the turn, and leave it running at the server with its requests open.

        It first waits until the server has the prompt. `result()` then raises `TurnDetachedError`, and any process can
        take the turn up with `thread.attach()`. Until one does, approvals and questions wait, Python tools are taken
        away, and a call that needs a hook is denied. A run that had already ended stays as it is.

        Raises:
            UnsupportedError: The run has `max_steps`, `timeout` or a `budget`, which nobody would enforce, or a
                message from `steer` that the server cannot take yet. It goes on.
            TurnCancelledError: The run was still queued in this client, so its prompt was never sent.
        """
        drive(self._state.detach())


class AsyncRun(_BaseRun, Generic[Output]):
    """A run in the background. Iterating gives each event once, and ends by raising the run's error if it failed.

    Leaving its `async with` block before it has ended interrupts it, and so does cancelling a task that waits for
    it. Awaiting it gives the run itself.
    """

    def __init__(self, state: RunState, *, waits_to_begin: bool) -> None:
        super().__init__(state)
        self._waits_to_begin = waits_to_begin

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def __aenter__(self) -> Self:
        if self._waits_to_begin:
            await self._state.began()
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.interrupt()

    async def __aiter__(self) -> AsyncIterator[RunEvent]:
        while (event := await self._state.next_event()) is not None:
            yield event

    @property
    def text_stream(self) -> AsyncIterator[str]:
        """The text of every step as it comes. It adds up to `result().text`, unless a reply is repeated."""
        return (event.text async for event in self if isinstance(event, TextDelta))

    def events(self, after: str | None = None) -> AsyncIterator[RunEvent]:
        """Read the run's events independently of any other reader. See `Run.events`."""
        checks.instance("after", after, str | None, "an event's cursor")
        return self._state.events(after)

    async def result(self, timeout: float | None = None) -> RunResult[Output]:
        """Wait until the run has ended. See `Run.result`."""
        return await self._state.result(timeout)

    async def steer(self, text: str) -> None:
        """Give the agent a further message within this run. See `Run.steer`."""
        await self._state.steer(text)

    async def interrupt(self) -> None:
        """Abort the turn, or take the run out of the queue, and wait until it has ended. See `Run.interrupt`."""
        await self._state.interrupt()

    async def detach(self) -> None:
        """Stop following the turn, and leave it running at the server with its requests open. See `Run.detach`."""
        await self._state.detach()
