"""Lets one test drive either client: the async one runs on a loop of its own, behind a sync face."""

import asyncio
import inspect
import threading
from collections.abc import AsyncIterator, Sized
from contextlib import ExitStack, contextmanager

from opencorvus import AsyncOpenCorvus, OpenCorvus
from opencorvus_api.runtime import AsyncBound

_END = object()


def _is_stream_set(value):
    """Whether this is the async client's set of open streams."""
    return isinstance(value, Sized) and inspect.iscoroutinefunction(getattr(value, "close", None))


class Twin:
    """An object of the async client, whose every use is carried out on `loop`."""

    def __init__(self, target, loop):
        self._target, self._loop = target, loop

    def _wrap(self, value):
        is_async = isinstance(value, AsyncOpenCorvus | AsyncBound | AsyncIterator) or _is_stream_set(value)
        return Twin(value, self._loop) if is_async or inspect.ismethod(value) else value

    def _run(self, function, *args, **kwargs):
        async def work():
            result = function(*args, **kwargs)
            return await result if inspect.isawaitable(result) and not isinstance(result, AsyncIterator) else result

        return self._wrap(asyncio.run_coroutine_threadsafe(work(), self._loop).result())

    def __getattr__(self, name):
        return self._wrap(getattr(self._target, name))

    def __call__(self, *args, **kwargs):
        return self._run(self._target, *args, **kwargs)

    def __repr__(self):
        return repr(self._target)

    def __len__(self):
        return len(self._target) if _is_stream_set(self._target) else 0

    def __iter__(self):
        return self._run(aiter, self._target)

    def __next__(self):
        if (item := self._run(anext, self._target, _END)) is _END:
            raise StopIteration
        return item

    def __enter__(self):
        self._run(self._target.__aenter__)
        return self

    def __exit__(self, *exc_info):
        self._run(self._target.__aexit__, *exc_info)


@contextmanager
def clients(flavour):
    """A function that builds clients of this flavour, "sync" or "async", which are closed at the end."""
    with ExitStack() as stack:
        if flavour == "sync":
            yield lambda *args, **options: stack.enter_context(OpenCorvus(*args, **options))
            return
        loop = asyncio.new_event_loop()
        stop = asyncio.Event()

        def run():
            with asyncio.Runner(loop_factory=lambda: loop) as runner:
                runner.run(stop.wait())

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(loop.call_soon_threadsafe, stop.set)
        yield lambda *args, **options: stack.enter_context(Twin(AsyncOpenCorvus(*args, **options), loop))
