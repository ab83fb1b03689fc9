"""What the async entry points need. Importing this module does not load asyncio."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Generator
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from .io import IO

T = TypeVar("T", bound=AbstractAsyncContextManager[Any, None])


class Starting(Generic[T]):
    """A client or a server that is yet to start. Enter it with `async with`, or await it."""

    def __init__(self, noun: str, start: Callable[[], Coroutine[Any, Any, T]]) -> None:
        self._noun = noun
        self._start = start

    async def __aenter__(self) -> T:
        self._started = await self._start()
        return self._started

    async def __aexit__(self, *exc_info: Any) -> None:
        await self._started.__aexit__(*exc_info)

    def __await__(self) -> Generator[Any, None, T]:
        return self._start().__await__()

    if not TYPE_CHECKING:  # A type checker should still report the mistake.

        def __getattr__(self, name):
            noun = vars(self).get("_noun")
            raise AttributeError(f"the {noun} has no {name!r} until it has started: use `await` or `async with` first")


def async_io() -> IO:
    """Make the async client's `IO`. The import is here so that a sync program never loads asyncio."""
    from .io_asyncio import AsyncIO

    return AsyncIO()
