"""A conversation with an agent. `AsyncThread` holds the logic, and `Thread` wraps it."""

from __future__ import annotations

import os
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Self, Unpack, overload

from attrs import evolve

from .._core.io import drive, drive_iter
from .._permissions.turn_requests import refuse_open
from .._values.approvals import Answers, ApprovalRequest, Defer, Deny, QuestionRequest
from .._values.changes import Changes
from .._values.history import Item, PastTurn
from .._values.results import Output, RunResult
from ..errors import UnsupportedError
from ._checks import interrupt_check
from ._history import past_turn, read_history
from ._options import RunOptions, WatchOptions
from ._pending import pending, resolve
from ._queue import RunQueue, busy
from ._run import AsyncRun, Run
from ._runner import attach_run, start_run
from ._thread_state import ThreadState, thread_errors

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._values.events import Compaction
    from ..tools._tool import Tool
    from ._state import RunState
    from ._transcripts.transcript import Transcript


class _BaseThread:
    def __init__(self, state: ThreadState) -> None:
        self._state = state

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} {self.title!r}>"

    @property
    def id(self) -> str:
        """The id of its session on the server."""
        return self._state.id

    @property
    def title(self) -> str:
        return self._state.stored.title

    @property
    def archived(self) -> bool:
        return self._state.stored.archived

    @property
    def key(self) -> str | None:
        """What `get_or_create` finds it by."""
        return self._state.settings.key

    @property
    def model(self) -> str | None:
        """Its model, or None for the server's default."""
        return self._state.settings.model

    @property
    def mode(self) -> str | None:
        """Its agent, or None for the server's default."""
        return self._state.settings.mode

    @property
    def tools(self) -> tuple[Tool[..., Any], ...]:
        """Its Python tools."""
        return self._state.tools.tools


def _begun(state: RunState) -> Run[Any]:
    """Wait until a run has begun, so that the caller gets any error that prevents its start."""
    drive(state.began())
    return Run(state)


class Thread(_BaseThread):
    """A conversation with an agent. It runs one turn at a time.

    Get one from `client.threads`. It is stored on the server, so another process can resume it by its `id`.
    """

    def __init__(self, logic: AsyncThread) -> None:
        super().__init__(logic._state)
        self._logic = logic

    @overload
    def run(self, prompt: str, *, output: Mapping[str, Any], **options: Unpack[RunOptions]) -> RunResult[Any]: ...
    @overload
    def run(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> RunResult[Output]: ...
    def run(self, prompt: str, *, output: object = None, **options: Unpack[RunOptions]) -> RunResult[Any]:
        """Send a prompt, and wait for the whole answer.

        The prompt is sent once. Meanwhile, the agent's requests go to `on_approval` and `on_question`. Ctrl-C aborts
        the turn. Each `TurnError` has the work so far in its `result`.

        Args:
            prompt: What to tell the agent.
            output: A type that pydantic validates, such as a dataclass. `result.output` is then a value of it.
                It may also be a JSON Schema as a dict, and `result.output` is then plain JSON.
            **options: See `RunOptions`.

        Returns:
            The agent's text, tool calls and usage, and the `output` value.

        Raises:
            ValueError: The prompt is empty and has no attachment, or an option has a value that cannot work.
            IdempotencyError: The thread has `idempotency_key` on another prompt.
            TurnInProgressError: The thread is busy, and `enqueue_if_busy` is not set.
            ThreadNotFoundError: The project has no such thread.
            UnsupportedError: The server or the model cannot honour an option or read an attachment.
            TurnFailedError: The model or the server failed.
            TurnCancelledError: The turn was interrupted.
            TurnTimeoutError: `timeout` passed, and the turn was aborted.
            LimitExceededError: `max_steps` or the budget was reached.
            OutputValidationError: The turn gave no valid `output`.

        Example:
            ```python
            result = thread.run("Fix the typo in the README.", on_approval=approve_all, max_steps=20)
            print(result.final_text, result.usage.cost)
            ```
        """
        return drive(start_run(self._state, prompt, output, options).result())

    @overload
    def run_streamed(self, prompt: str, *, output: Mapping[str, Any], **options: Unpack[RunOptions]) -> Run[Any]: ...
    @overload
    def run_streamed(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> Run[Output]: ...
    def run_streamed(self, prompt: str, *, output: object = None, **options: Unpack[RunOptions]) -> Run[Any]:
        """Send a prompt, and return its run to read while the agent works.

        Args:
            prompt: What to tell the agent.
            output: A type that pydantic validates, such as a dataclass. `result.output` is then a value of it.
                It may also be a JSON Schema as a dict, and `result.output` is then plain JSON.
            **options: See `RunOptions`.

        Returns:
            The run, which goes on whether or not it is read. Reading it raises the `TurnError`s that `run` lists.

        Raises:
            TurnInProgressError: The thread is busy, and `enqueue_if_busy` is not set.
            UnsupportedError: As for `run`.

        Example:
            ```python
            with thread.run_streamed("Explain the last commit.") as run:
                for text in run.text_stream:
                    print(text, end="")
            ```
        """
        return _begun(start_run(self._state, prompt, output, options))

    @overload
    def enqueue(self, prompt: str, *, output: Mapping[str, Any], **options: Unpack[RunOptions]) -> Run[Any]: ...
    @overload
    def enqueue(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> Run[Output]: ...
    def enqueue(self, prompt: str, *, output: object = None, **options: Unpack[RunOptions]) -> Run[Any]:
        """Queue a prompt in this client, to be sent when the thread's earlier turns have ended.

        Args:
            prompt: What to tell the agent.
            output: A type that pydantic validates, such as a dataclass. `result.output` is then a value of it.
                It may also be a JSON Schema as a dict, and `result.output` is then plain JSON.
            **options: See `RunOptions`.

        Returns:
            The run, at once. Its `result()` raises the errors of the turn, which `run` lists.

        Raises:
            ValueError: The prompt is empty and has no attachment, or an option has a value that cannot work.
        """
        return Run(start_run(self._state, prompt, output, {"enqueue_if_busy": True, **options}))

    @overload
    def attach(self, *, output: Mapping[str, Any], **options: Unpack[WatchOptions]) -> Run[Any]: ...
    @overload
    def attach(self, *, output: type[Output] | None = None, **options: Unpack[WatchOptions]) -> Run[Output]: ...
    def attach(self, *, output: object = None, **options: Unpack[WatchOptions]) -> Run[Any]:
        """Take over the thread's newest turn from its start, whoever sent it and even if it has ended.

        The run answers the turn's open requests, so give it handlers.

        Args:
            output: The type of `result.output`, as for `run`.
            **options: See `WatchOptions`.

        Returns:
            The run. With no arguments, on a thread that this client is already running, it is that same run.

        Raises:
            ThreadNotFoundError: The project has no such thread.
            TurnInProgressError: This client is already running the thread, and arguments are given.
        """
        return _begun(attach_run(self._state, output, options))

    def pending(self) -> list[ApprovalRequest | QuestionRequest]:
        """List the approvals and questions that the running turn waits for, whichever process sent it.

        Returns:
            The requests as a handler gets them, those of sub-agents included.

        Raises:
            ThreadNotFoundError: The project has no such thread.
            UnsupportedError: OpenCode cannot list the project's approvals, and this client does not follow the turn.
        """
        return drive(self._logic.pending())

    def resolve(self, request_id: str, decision: bool | Deny | Defer | Answers | None) -> None:
        """Answer an open request, from any process. The turn then goes on, whether or not a run follows it.

        Args:
            request_id: The `id` of one of `pending()`.
            decision: What a handler would return. What the thread's policy hides is denied in any case.

        Raises:
            NotFoundError: The thread has no such open request. It may have been answered, or its turn has ended.
            UnsupportedError: As for `pending()`. No approval is answered unseen.
            TypeError: The decision is of the wrong kind for the request, which stays open.
            ValueError: The answers do not fit the questions, which stay open.
        """
        drive(self._logic.resolve(request_id, decision))

    def interrupt(self) -> None:
        """Abort the running turn, whoever sent it. Queued runs go on.

        The turn's open requests are denied, and its run raises `TurnCancelledError`. A check of `until=` is stopped
        too, if the run is on this machine.

        Raises:
            ThreadNotFoundError: The project has no such thread.
        """
        drive(self._logic.interrupt())

    def compact(self) -> Compaction | None:
        """Have the model summarise the history now, as the server does by itself when the context is full.

        Later runs give the model the summary in place of the older messages. `turns()` keeps them all.

        Returns:
            The summary and its usage. None if the thread is too short to compact, or has just been compacted.

        Raises:
            TurnInProgressError: A turn is running.
            TurnFailedError: The model or the server failed.
            ThreadNotFoundError: The project has no such thread.
        """
        return drive(self._logic.compact())

    def refresh(self) -> Self:
        """Read the title and the archive mark from the server again.

        Returns:
            This thread.

        Raises:
            ThreadNotFoundError: The project has no such thread.
        """
        drive(self._logic.refresh())
        return self

    def turns(self, *, oldest_first: bool = False) -> Iterator[PastTurn]:
        """Read the history by turn, from the newest, fetching only as far as it is iterated.

        Args:
            oldest_first: Start at the oldest, which fetches the whole history first.

        Returns:
            An iterator of turns, each with its prompt, answer, tool calls and status.

        Raises:
            ThreadNotFoundError: The project has no such thread.
        """
        return drive_iter(self._logic.turns(oldest_first=oldest_first))

    def items(self, *, oldest_first: bool = False) -> Iterator[Item]:
        """Read the history by prompt, attachment, text, reasoning and tool call, from the newest.

        Args:
            oldest_first: Start at the oldest, which fetches the whole history first.

        Returns:
            An iterator of items, which fetches only as far as it is iterated.

        Raises:
            ThreadNotFoundError: The project has no such thread.
        """
        return drive_iter(self._logic.items(oldest_first=oldest_first))

    def transcript(self) -> Transcript:
        """Read the whole conversation from the server, including the work of sub-agents.

        Returns:
            The transcript, which has `to_markdown()` and `to_dict()`. A running turn is in it as far as it has come.

        Raises:
            ThreadNotFoundError: The project has no such thread.
        """
        return drive(self._logic.transcript())

    def changes(self, *, since: str | None = None) -> Changes:
        """Give what this thread's turns did to the project's files, by tools and by commands.

        Uncommitted work from before a turn, the server's own files and turns that were rolled back are left out, and
        ignored files are only named. In a turn that runs a command, what anybody else does meanwhile counts too.

        Args:
            since: The id of a turn, such as `result.id`. Only that turn and the later ones count.

        Returns:
            The `files`, and a `patch` for `git apply`.

        Raises:
            ValueError: The thread has run no turn `since`.
            TurnInProgressError: A turn is running. Its `until=` function gets the changes so far instead.
            UnsupportedError: The changes cannot be known, and the message says why. The project must be in a git
                repository on this machine, and each turn must have been tracked.
        """
        return drive(self._logic.changes(since=since))

    def rollback(self, turn_id: str, *, skip: Iterable[str | os.PathLike[str]] = ()) -> Changes:
        """Put the files that a turn and the later ones changed back as they were before it, all or none.

        Git's index, stash and branches are not touched, so a commit that the agent made stays. The history stays too,
        and the next prompt tells the model which files were put back.

        Args:
            turn_id: The id of a turn, such as `result.id`.
            skip: Files and folders to leave as they are, such as the `paths` of a `ChangeConflictError`.

        Returns:
            The changes that were undone. Its `backup` has the files that were overwritten or deleted.

        Raises:
            ChangeConflictError: Somebody else has changed one of the files, or one cannot be restored. See `paths`.
            ValueError: The thread has run no such turn.
            TurnInProgressError: A turn is running.
            UnsupportedError: As for `changes`.
        """
        return drive(self._logic.rollback(turn_id, skip=skip))

    def fork(self, *, before: str | None = None) -> Thread:
        """Make a new thread with this one's history, settings, handlers and Python tools.

        Args:
            before: The id of a turn. Only the history before that turn is copied.

        Returns:
            The fork, which does not inherit the `key`.

        Raises:
            ValueError: The thread has no turn `before`.
            TurnInProgressError: A turn is running, and `before` is not given.
            UnsupportedError: On OpenCorvus, the thread restricts its tools, or the history to copy has a failed or
                interrupted model call.
        """
        return Thread(drive(self._logic.fork(before=before)))

    def set_mode(self, mode: str) -> None:
        """Choose the server's agent for the next runs.

        Args:
            mode: The agent's name, such as `plan` on OpenCode or `chat` on OpenCorvus.

        Raises:
            UnsupportedError: The server has no such mode. The message lists those that it has.
        """
        drive(self._logic.set_mode(mode))

    def add_tools(self, tools: Iterable[Callable[..., Any]]) -> None:
        """Offer more Python tools, from the next run on.

        Args:
            tools: A list of functions or `Tool`s. If one is refused, none is added.

        Raises:
            TypeError: A function cannot be made a tool.
            ValueError: Two tools have the same name, or a name is too long.
            UnsupportedError: The server cannot give this thread Python tools.
        """
        drive(self._logic.add_tools(tools))

    def remove_tools(self, tools: Iterable[Callable[..., Any] | str]) -> None:
        """Take Python tools away, from the next run on.

        Args:
            tools: A list of tools, each given as itself or by name.

        Raises:
            TypeError: One tool was given in place of a list.
            ValueError: The thread has no such tool. None is removed.
        """
        drive(self._logic.remove_tools(tools))

    def archive(self, archived: bool = True) -> None:
        """Leave the thread out of `threads.list()`. It stays usable.

        Args:
            archived: False brings the thread back.

        Raises:
            ThreadNotFoundError: The project has no such thread.
        """
        drive(self._logic.archive(archived))

    def delete(self, *, with_forks: bool = False) -> None:
        """Abort the thread's runs, and delete it from the server.

        Args:
            with_forks: Also delete its forks, and theirs.

        Raises:
            UnsupportedError: The thread has forks and `with_forks` is not set, on OpenCorvus, which cannot keep them.
            ThreadNotFoundError: The project has no such thread.
        """
        drive(self._logic.delete(with_forks=with_forks))


class AsyncThread(_BaseThread):
    """`Thread` for the async client."""

    @overload
    async def run(self, prompt: str, *, output: Mapping[str, Any], **options: Unpack[RunOptions]) -> RunResult[Any]: ...
    @overload
    async def run(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> RunResult[Output]: ...
    async def run(self, prompt: str, *, output: object = None, **options: Unpack[RunOptions]) -> RunResult[Any]:
        """Send a prompt, and wait for the whole answer. See `Thread.run`."""
        return await start_run(self._state, prompt, output, options).result()

    @overload
    def run_streamed(
        self, prompt: str, *, output: Mapping[str, Any], **options: Unpack[RunOptions]
    ) -> AsyncRun[Any]: ...
    @overload
    def run_streamed(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> AsyncRun[Output]: ...
    def run_streamed(self, prompt: str, *, output: object = None, **options: Unpack[RunOptions]) -> AsyncRun[Any]:
        """Send a prompt, and return its run to read while the agent works.

        Await it, or enter it with `async with`. See `Thread.run_streamed`.
        """
        return AsyncRun(start_run(self._state, prompt, output, options), waits_to_begin=True)

    @overload
    def enqueue(self, prompt: str, *, output: Mapping[str, Any], **options: Unpack[RunOptions]) -> AsyncRun[Any]: ...
    @overload
    def enqueue(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> AsyncRun[Output]: ...
    def enqueue(self, prompt: str, *, output: object = None, **options: Unpack[RunOptions]) -> AsyncRun[Any]:
        """Queue a prompt in this client, to be sent when the thread's earlier turns have ended.

        See `Thread.enqueue`.
        """
        return AsyncRun(
            start_run(self._state, prompt, output, {"enqueue_if_busy": True, **options}), waits_to_begin=False
        )

    @overload
    def attach(self, *, output: Mapping[str, Any], **options: Unpack[WatchOptions]) -> AsyncRun[Any]: ...
    @overload
    def attach(self, *, output: type[Output] | None = None, **options: Unpack[WatchOptions]) -> AsyncRun[Output]: ...
    def attach(self, *, output: object = None, **options: Unpack[WatchOptions]) -> AsyncRun[Any]:
        """Take over the thread's newest turn from its start, whoever sent it and even if it has ended.

        Await it, or enter it with `async with`. See `Thread.attach`.
        """
        return AsyncRun(attach_run(self._state, output, options), waits_to_begin=True)

    async def pending(self) -> list[ApprovalRequest | QuestionRequest]:
        """List the approvals and questions that the running turn waits for. See `Thread.pending`."""
        return await pending(self._state)

    async def resolve(self, request_id: str, decision: bool | Deny | Defer | Answers | None) -> None:
        """Answer an open request, from any process. See `Thread.resolve`."""
        await resolve(self._state, request_id, decision)

    async def interrupt(self) -> None:
        """Abort the running turn, whoever sent it. See `Thread.interrupt`."""
        runs = RunQueue.of(self._state.runtime).runs(self.id)
        if runs and not runs[0].waits_for_another_client:
            await runs[0].interrupt()
        else:
            await _abort(self._state.backend, self.id)

    async def compact(self) -> Compaction | None:
        """Have the model summarise the history now. See `Thread.compact`."""
        state = self._state
        with state.errors():
            if RunQueue.of(state.runtime).runs(self.id) or await state.backend.is_busy(self.id):
                raise busy(self.id, "compact it when the turn has ended")
            return await state.backend.compact(self.id, self.model)

    async def refresh(self) -> Self:
        """Read the title and the archive mark from the server again. See `Thread.refresh`."""
        with self._state.errors():
            self._state.stored = await self._state.backend.read_thread(self.id)
        return self

    async def turns(self, *, oldest_first: bool = False) -> AsyncIterator[PastTurn]:
        """Read the history by turn, from the newest, fetching only as far as it is iterated. See `Thread.turns`."""
        backend = self._state.backend
        with self._state.errors():
            if oldest_first:
                for stored in reversed([stored async for stored in read_history(backend, self.id)]):
                    yield past_turn(stored, backend.features.output_tool)
            else:
                async for stored in read_history(backend, self.id):
                    yield past_turn(stored, backend.features.output_tool)

    async def items(self, *, oldest_first: bool = False) -> AsyncIterator[Item]:
        """Read the history by prompt, attachment, text, reasoning and tool call, from the newest.

        See `Thread.items`.
        """
        async for turn in self.turns(oldest_first=oldest_first):
            for item in turn.items if oldest_first else reversed(turn.items):
                yield item

    async def transcript(self) -> Transcript:
        """Read the whole conversation from the server, including the work of sub-agents. See `Thread.transcript`."""
        from ._transcripts.reading import read_transcript

        with self._state.errors():
            return await read_transcript(self._state.backend, self.id)

    async def changes(self, *, since: str | None = None) -> Changes:
        """Give what this thread's turns did to the project's files, by tools and by commands. See `Thread.changes`."""
        from ._changes import changes

        return await changes(self._state, since)

    async def rollback(self, turn_id: str, *, skip: Iterable[str | os.PathLike[str]] = ()) -> Changes:
        """Put the files that a turn and the later ones changed back as they were. See `Thread.rollback`."""
        from ._changes import rollback

        return await rollback(self._state, turn_id, skip)

    async def fork(self, *, before: str | None = None) -> AsyncThread:
        """Make a new thread with this one's history, settings, handlers and Python tools. See `Thread.fork`."""
        state = self._state
        settings = evolve(state.settings, key=None, forked_from=self.id)
        with state.errors():
            if before is None and await state.backend.is_busy(self.id):
                raise busy(self.id, "fork it when the turn has ended, or give before=")
            fork = await state.backend.fork_thread(state.stored, settings, before)
        return AsyncThread(state.for_fork(fork, settings))

    async def set_mode(self, mode: str) -> None:
        """Choose the server's agent for the next runs. See `Thread.set_mode`."""
        await self._state.set_mode(mode)

    async def add_tools(self, tools: Iterable[Callable[..., Any]]) -> None:
        """Offer more Python tools, from the next run on. See `Thread.add_tools`."""
        await self._state.tools.add(tools)

    async def remove_tools(self, tools: Iterable[Callable[..., Any] | str]) -> None:
        """Take Python tools away, from the next run on. See `Thread.remove_tools`."""
        self._state.tools.remove(tools)

    async def archive(self, archived: bool = True) -> None:
        """Leave the thread out of `threads.list()`. See `Thread.archive`."""
        with self._state.errors():
            self._state.stored = await self._state.backend.archive_thread(self.id, archived)

    async def delete(self, *, with_forks: bool = False) -> None:
        """Abort the thread's runs, and delete it from the server. See `Thread.delete`."""
        backend = self._state.backend
        with self._state.errors():
            forks = await backend.forks_of(self.id) if with_forks or backend.features.deletes_forks else []
            if forks and not with_forks:
                raise UnsupportedError(
                    f"this server would delete the forks of thread {self.id} with it ({', '.join(forks)}): "
                    "pass with_forks=True to do so, or archive() the thread"
                )
            for id in reversed([self.id, *forks]):
                await RunQueue.of(self._state.runtime).interrupt(id, "the thread was deleted")
                await _abort(backend, id)  # OpenCode would let the turn run on.
                await backend.delete_thread(id)


async def _abort(backend: Backend, thread_id: str) -> None:
    """Stop a turn that no run of this client follows."""
    interrupt_check(thread_id)
    with thread_errors(thread_id):
        await backend.interrupt(thread_id)
        family = [thread_id]
        for session_id in family:
            family += await backend.sub_agents_of(session_id)
    await refuse_open(backend, lambda request: request.session_id in family)
