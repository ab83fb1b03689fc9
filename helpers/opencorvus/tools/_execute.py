"""Runs a model's tool calls in parallel, and turns each failure into text for the model."""

from __future__ import annotations

import contextvars
import logging
import threading
from collections.abc import Awaitable, Coroutine
from concurrent.futures import CancelledError, Future
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakSet

from .._core.forks import PerProcess
from .._core.io import drive
from ._base import ToolError
from ._result import Outcome, as_text, outcome_of
from ._tool import Tool

if TYPE_CHECKING:
    import asyncio

T = TypeVar("T")

log = logging.getLogger("opencorvus.tools")

_nesting = contextvars.ContextVar("opencorvus_tool_nesting", default=0)
_loops: PerProcess[dict[int, asyncio.AbstractEventLoop]] = PerProcess(dict)


class Calls:
    """Runs the tool calls of one run. Tools see the context variables of the code that creates this object.

    Each call has a thread of its own, so that no pool's size limits how many run at once. An async tool runs
    on the async caller's event loop, or for a sync caller on a loop in the background.
    """

    def __init__(self, *, is_async: bool) -> None:
        self._context = contextvars.copy_context()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._async_calls: dict[Future[Outcome], Future[object]] = {}
        self._cancelled_calls: WeakSet[Future[Outcome]] = WeakSet()
        self._cancelled = self._refusing = False
        if is_async:
            import asyncio

            self._loop = asyncio.get_running_loop()

    def start(self, tool: Tool[..., Any], given: object) -> Future[Outcome]:
        """Begin a call. The future always ends with an outcome."""
        future: Future[Outcome] = Future()
        context = self._context.copy()
        threading.Thread(
            target=lambda: future.set_result(context.run(self._call, tool, given, future)),
            name=f"opencorvus-tool-{tool.name}",
            daemon=True,
        ).start()
        return future

    def wait_for(self, logic: Coroutine[Any, Any, T]) -> T:
        """Run the client's logic from a thread that serves a call."""
        if self._loop is None:
            return drive(logic)
        import asyncio

        return asyncio.run_coroutine_threadsafe(logic, self._loop).result()

    def refuse(self) -> None:
        """Refuse new calls, and let the running ones finish."""
        self._refusing = True

    def cancel(self) -> None:
        """Cancel the async tools that still run. A sync one cannot be stopped."""
        self._cancelled = True
        for future in self._async_calls.copy().values():
            future.cancel()

    def give_up(self, call: Future[Outcome]) -> None:
        """Cancel one call. A sync function that has already started cannot be stopped."""
        self._cancelled_calls.add(call)
        if awaited := self._async_calls.get(call):
            awaited.cancel()

    def _call(self, tool: Tool[..., Any], given: object, call: Future[Outcome]) -> Outcome:
        _nesting.set(_nesting.get() + 1)
        try:
            if not isinstance(given, dict):
                raise ToolError(f"Invalid arguments for {tool.name}: expected a JSON object")
            args, keywords = tool._arguments.check(given)
            if self._cancelled or self._refusing or call in self._cancelled_calls:
                raise CancelledError
            value = tool.function(*args, **keywords)
            return outcome_of(self._await_result(value, call) if isinstance(value, Awaitable) else value)
        except CancelledError:
            return Outcome("The call was cancelled.", is_error=True)
        except BaseException as error:  # SystemExit is caught too, or the model would never get a result.
            log.info("tool %s failed", tool.name, exc_info=True)
            return Outcome(_describe_error(error), is_error=True)

    def _await_result(self, pending: Awaitable[object], call: Future[Outcome]) -> object:
        import asyncio

        async def wait() -> object:
            try:
                return await pending
            except (SystemExit, KeyboardInterrupt) as error:
                if isinstance(error, KeyboardInterrupt) and self._loop:
                    raise  # The user pressed Ctrl-C.
                raise ToolError(_describe_error(error)) from error  # The original error would stop the event loop.

        loop = self._loop or _background_loop(_nesting.get())
        future = asyncio.run_coroutine_threadsafe(wait(), loop)
        self._async_calls[call] = future
        try:
            if self._cancelled or call in self._cancelled_calls:
                future.cancel()
            return future.result()
        finally:
            del self._async_calls[call]


def _background_loop(nesting: int) -> asyncio.AbstractEventLoop:
    """Return a long-lived event loop, so that async tools can share connections and locks between calls.

    A tool that starts a sync run blocks its own loop, so each level of nesting has another.
    """
    import asyncio

    loops = _loops()
    if nesting not in loops:
        if loops.setdefault(nesting, loop := asyncio.new_event_loop()) is loop:
            threading.Thread(target=loop.run_forever, name=f"opencorvus-tool-loop-{nesting}", daemon=True).start()
        else:  # Another call created the loop first.
            loop.close()
    return loops[nesting]


def _describe_error(error: BaseException) -> str:
    import traceback

    if isinstance(error, ToolError) and str(error):
        return as_text(str(error))
    return as_text("".join(traceback.format_exception_only(error)).strip())
