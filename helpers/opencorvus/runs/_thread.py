"""A thread, as the two clients show it."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Self, Unpack

from .._base.io import drive, drive_iter
from .._values.results import Output, RunResult
from ._history import Item, PastTurn
from ._options import RunOptions, WatchOptions
from ._run import AsyncRun, Run
from ._runner import attach_run, start_run

if TYPE_CHECKING:
    from ..tools._tool import Tool
    from ._session import ThreadSession
    from ._state import RunState


class _BaseThread:
    def __init__(self, logic: ThreadSession) -> None:
        self._logic = logic

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} {self.title!r}>"

    @property
    def id(self) -> str:
        """The id of its session on the server."""
        return self._logic.id

    @property
    def title(self) -> str:
        return str(self._logic.session["title"])

    @property
    def archived(self) -> bool:
        return bool(self._logic.session["time"].get("archived"))

    @property
    def key(self) -> str | None:
        """What `get_or_create` finds it by."""
        return self._logic.settings.key

    @property
    def model(self) -> str | None:
        """Its model, or None for the server's default."""
        return self._logic.settings.model

    @property
    def mode(self) -> str | None:
        """Its agent, or None for the server's default."""
        return self._logic.settings.mode

    @property
    def tools(self) -> tuple[Tool[..., Any], ...]:
        """Its Python tools."""
        return self._logic.toolbox.tools


def _begun(state: RunState) -> Run[Any]:
    drive(state.began())
    return Run(state)


class Thread(_BaseThread):
    """A conversation with an agent. It runs one turn at a time."""

    def run(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> RunResult[Output]:
        """Send a prompt and wait for the whole answer, or raise a `TurnError` with the work so far."""
        return drive(start_run(self._logic, prompt, output, options).result())

    def run_streamed(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> Run[Output]:
        """Send a prompt, and give the run to read as it goes."""
        return _begun(start_run(self._logic, prompt, output, options))

    def enqueue(self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]) -> Run[Output]:
        """Give a run at once, which prompts when the thread's earlier turns have ended."""
        return Run(start_run(self._logic, prompt, output, {"enqueue_if_busy": True, **options}))

    def attach(self, *, output: type[Output] | None = None, **options: Unpack[WatchOptions]) -> Run[Output]:
        """Take over the thread's newest turn from its start, whoever sent it and even if it has ended."""
        return _begun(attach_run(self._logic, output, options))

    def interrupt(self) -> None:
        """Abort the running turn, whoever sent it. Queued runs go on."""
        drive(self._logic.interrupt())

    def refresh(self) -> Self:
        """Read the title and the archive mark from the server again."""
        drive(self._logic.refresh())
        return self

    def turns(self, *, oldest_first: bool = False) -> Iterator[PastTurn]:
        """The history by turn. Newest first, it is read only as far as it is iterated."""
        return drive_iter(self._logic.turns(oldest_first=oldest_first))

    def items(self, *, oldest_first: bool = False) -> Iterator[Item]:
        """The history by prompt, attachment, text, reasoning and tool call. It is read as `turns` is."""
        return drive_iter(self._logic.items(oldest_first=oldest_first))

    def fork(self, *, before: str | None = None) -> Thread:
        """A new thread with this one's settings and history, or its history up to the turn with the id `before`."""
        return Thread(drive(self._logic.fork(before)))

    def set_mode(self, mode: str) -> None:
        """Choose the server's agent for the next runs."""
        drive(self._logic.set_mode(mode))

    def add_tools(self, tools: Iterable[Callable[..., Any]]) -> None:
        """Offer more Python tools, from the next run on."""
        drive(self._logic.toolbox.add(tools))

    def remove_tools(self, tools: Iterable[Callable[..., Any] | str]) -> None:
        """Take Python tools away, from the next run on. Each is given as itself or by name."""
        self._logic.toolbox.remove(tools)

    def archive(self, archived: bool = True) -> None:
        """Leave the thread out of `threads.list()`, or with False bring it back. It stays usable."""
        drive(self._logic.archive(archived))

    def delete(self, *, with_forks: bool = False) -> None:
        """Abort its runs and delete it. Without `with_forks` its forks stay, or this raises where they cannot."""
        drive(self._logic.delete(with_forks=with_forks))


class AsyncThread(_BaseThread):
    """A conversation with an agent. It runs one turn at a time."""

    async def run(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> RunResult[Output]:
        """Send a prompt and wait for the whole answer, or raise a `TurnError` with the work so far."""
        return await start_run(self._logic, prompt, output, options).result()

    def run_streamed(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> AsyncRun[Output]:
        """Send a prompt, and give the run to read as it goes."""
        return AsyncRun(start_run(self._logic, prompt, output, options), waits_to_begin=True)

    def enqueue(
        self, prompt: str, *, output: type[Output] | None = None, **options: Unpack[RunOptions]
    ) -> AsyncRun[Output]:
        """Give a run at once, which prompts when the thread's earlier turns have ended."""
        return AsyncRun(
            start_run(self._logic, prompt, output, {"enqueue_if_busy": True, **options}), waits_to_begin=False
        )

    def attach(self, *, output: type[Output] | None = None, **options: Unpack[WatchOptions]) -> AsyncRun[Output]:
        """Take over the thread's newest turn from its start, whoever sent it and even if it has ended."""
        return AsyncRun(attach_run(self._logic, output, options), waits_to_begin=True)

    async def interrupt(self) -> None:
        """Abort the running turn, whoever sent it. Queued runs go on."""
        await self._logic.interrupt()

    async def refresh(self) -> Self:
        """Read the title and the archive mark from the server again."""
        await self._logic.refresh()
        return self

    def turns(self, *, oldest_first: bool = False) -> AsyncIterator[PastTurn]:
        """The history by turn. Newest first, it is read only as far as it is iterated."""
        return self._logic.turns(oldest_first=oldest_first)

    def items(self, *, oldest_first: bool = False) -> AsyncIterator[Item]:
        """The history by prompt, attachment, text, reasoning and tool call. It is read as `turns` is."""
        return self._logic.items(oldest_first=oldest_first)

    async def fork(self, *, before: str | None = None) -> AsyncThread:
        """A new thread with this one's settings and history, or its history up to the turn with the id `before`."""
        return AsyncThread(await self._logic.fork(before))

    async def set_mode(self, mode: str) -> None:
        """Choose the server's agent for the next runs."""
        await self._logic.set_mode(mode)

    async def add_tools(self, tools: Iterable[Callable[..., Any]]) -> None:
        """Offer more Python tools, from the next run on."""
        await self._logic.toolbox.add(tools)

    async def remove_tools(self, tools: Iterable[Callable[..., Any] | str]) -> None:
        """Take Python tools away, from the next run on. Each is given as itself or by name."""
        self._logic.toolbox.remove(tools)

    async def archive(self, archived: bool = True) -> None:
        """Leave the thread out of `threads.list()`, or with False bring it back. It stays usable."""
        await self._logic.archive(archived)

    async def delete(self, *, with_forks: bool = False) -> None:
        """Abort its runs and delete it. Without `with_forks` its forks stay, or this raises where they cannot."""
        await self._logic.delete(with_forks=with_forks)
