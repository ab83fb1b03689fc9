"""`client.threads`. The code of threads and runs loads at the first call."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from .._core.io import drive

if TYPE_CHECKING:
    from .._runtime import Runtime
    from ._options import ThreadOptions
    from ._thread import AsyncThread, Thread


class Threads:
    """The threads of the client's project."""

    def __init__(self, runtime: Runtime) -> None:
        self._logic = AsyncThreads(runtime)

    def start(self, *, title: str | None = None, **options: Unpack[ThreadOptions]) -> Thread:
        """Make a new thread on the server. No prompt is sent yet.

        Args:
            title: The default is "Thread".
            **options: See `ThreadOptions`.

        Returns:
            The thread.

        Raises:
            UnsupportedError: The server lacks the `mode` or one of `allowed_tools`, or there is an `on_approval`
                handler and the server never asks.

        Example:
            ```python
            thread = client.threads.start(allowed_tools=["read", "glob"])
            ```
        """
        return _wrap(drive(self._logic.start(title=title, **options)))

    def resume(self, thread_id: str, **options: Unpack[ThreadOptions]) -> Thread:
        """Resume a thread with the settings that it started with. Handlers and Python tools must be given again.

        Args:
            thread_id: The `id` of a thread, or of any other session of the project.
            **options: See `ThreadOptions`. They hold for the returned object, over the stored settings.

        Returns:
            The thread, in the mode of its last turn unless `mode` is given.

        Raises:
            ThreadNotFoundError: The project has no such thread.
            UnsupportedError: `allowed_tools` differs from the thread's, the server cannot honour an option, or a newer
                SDK made the thread.
        """
        return _wrap(drive(self._logic.resume(thread_id, **options)))

    def get_or_create(self, key: str, *, title: str | None = None, **options: Unpack[ThreadOptions]) -> Thread:
        """Resume the project's thread with this key, from any process, or start it.

        Processes that race for a new key all get the same thread.

        Args:
            key: Any text, such as a ticket number. It is stored on the server.
            title: The title of a new thread. The default is the key.
            **options: See `ThreadOptions`.

        Returns:
            The thread with this key.

        Raises:
            ValueError: The key is empty, or is not a string.
            UnsupportedError: As for `start` and `resume`.
        """
        return _wrap(drive(self._logic.get_or_create(key, title=title, **options)))

    def list(self, *, archived: bool = False) -> list[Thread]:
        """List the project's threads and their forks. Sub-agents' sessions are left out.

        Args:
            archived: Include the archived threads.

        Returns:
            The threads, the most recently used first.
        """
        return [_wrap(thread) for thread in drive(self._logic.list(archived=archived))]

    def interrupt_all(self) -> None:
        """Interrupt every run of this client, the queued ones too, and wait until they have ended."""
        drive(self._logic.interrupt_all())


def _wrap(logic: AsyncThread) -> Thread:
    from ._thread import Thread

    return Thread(logic)


class AsyncThreads:
    """`Threads` for the async client."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def start(self, *, title: str | None = None, **options: Unpack[ThreadOptions]) -> AsyncThread:
        """Make a new thread on the server. See `Threads.start`."""
        from . import _lookup, _thread

        return _thread.AsyncThread(await _lookup.start(self._runtime, None, title, options))

    async def resume(self, thread_id: str, **options: Unpack[ThreadOptions]) -> AsyncThread:
        """Resume a thread with the settings that it started with. See `Threads.resume`."""
        from . import _lookup, _thread

        return _thread.AsyncThread(await _lookup.resume(self._runtime, thread_id, options))

    async def get_or_create(
        self, key: str, *, title: str | None = None, **options: Unpack[ThreadOptions]
    ) -> AsyncThread:
        """Resume the project's thread with this key, from any process, or start it. See `Threads.get_or_create`."""
        from . import _lookup, _thread

        return _thread.AsyncThread(await _lookup.get_or_create(self._runtime, key, title, options))

    async def list(self, *, archived: bool = False) -> list[AsyncThread]:
        """List the project's threads and their forks. See `Threads.list`."""
        from . import _lookup, _thread

        return [_thread.AsyncThread(each) for each in await _lookup.threads(self._runtime, archived=archived)]

    async def interrupt_all(self) -> None:
        """Interrupt every run of this client, the queued ones too, and wait until they have ended.

        See `Threads.interrupt_all`.
        """
        from ._queue import RunQueue

        await RunQueue.of(self._runtime).interrupt()
