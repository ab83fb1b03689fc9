"""Lets one test of runs drive either client."""

import asyncio
import inspect
import re
import threading
import time
from collections.abc import AsyncIterator

from opencorvus.runs import AsyncRun, AsyncThread, AsyncThreads
from opencorvus.testing import call
from tests.support.bare import api, approvals, is_opencode2, stored_messages


class Loop:
    """An event loop on a thread of its own."""

    def __init__(self):
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._main()), daemon=True)
        self._thread.start()
        self._ready.wait()

    async def _main(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        self._ready.set()
        await self._stop.wait()

    def call(self, function, *args, **kwargs):
        """Call on the loop, and await the result if need be."""

        async def work():
            result = function(*args, **kwargs)
            return await result if inspect.isawaitable(result) else result

        return self.wrap(asyncio.run_coroutine_threadsafe(work(), self._loop).result())

    def wrap(self, value):
        if isinstance(value, AsyncThreads | AsyncThread | AsyncRun):
            return Blocking(value, self)
        if isinstance(value, AsyncIterator):
            return iter(lambda: self.call(anext, value, None), None)
        if isinstance(value, list):
            return [self.wrap(item) for item in value]
        if inspect.ismethod(value):
            return lambda *args, **kwargs: self.call(value, *args, **kwargs)
        return value

    def close(self):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()


class Blocking:
    """An object of the async client, with the manners of its sync twin."""

    def __init__(self, target, loop):
        self._target, self._loop = target, loop

    def __getattr__(self, name):
        return self._loop.wrap(getattr(self._target, name))

    def __iter__(self):
        return self._loop.call(aiter, self._target)

    def __enter__(self):
        self._loop.call(self._target.__aenter__)
        return self

    def __exit__(self, *exc_info):
        self._loop.call(self._target.__aexit__, *exc_info)


def eventually(condition, timeout=60):
    """Wait until `condition()` gives something true, and return that."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return value


def shell(command):
    return call("bash", command=command, description="A command")


def delegate(kind, brief):
    """A call that starts a sub-agent."""
    if kind == "opencorvus":
        return call("delegate_agent", instruction=brief)
    return call("task", description="A job", prompt=brief, subagent_type="general")


def ask(kind, *questions):
    """A call that asks each question, with the options Red and Blue."""
    options = [
        {"label": label, "description": "A colour", **({"value": label.lower()} if kind == "opencorvus" else {})}
        for label in ("Red", "Blue")
    ]
    return call(
        "question", questions=[{"question": text, "header": "Colour", "options": options} for text in questions]
    )


class Recorder:
    """A handler that keeps its requests. `answer` is what it returns, or a function of the request."""

    def __init__(self, answer):
        self.requests, self._answer = [], answer

    def __call__(self, request):
        self.requests.append(request)
        return self._answer(request) if callable(self._answer) else self._answer


def running_sessions(http):
    if is_opencode2(http):
        return list(api(http, "GET", "/session/active"))
    statuses = http.get("/session/status").json()
    return [id for id, status in statuses.items() if status["type"] not in ("idle", "terminal")]


def is_running(http, thread):
    return thread.id in running_sessions(http)


def open_requests(http, thread=None):
    """The unanswered approvals and questions: of a thread and its children, or of the whole project."""
    requests = approvals(http) + (api(http, "GET", "/form") if is_opencode2(http) else http.get("/question").json())
    if thread is None or not requests:
        return requests
    if is_opencode2(http):
        children = api(http, "GET", "/session", parentID=thread.id)
    else:
        children = http.get(f"/session/{thread.id}/children").json()
    family = [thread.id, *(child["id"] for child in children)]
    return [request for request in requests if request["sessionID"] in family]


def prompts_of(http, thread):
    """The text of each user message that the server holds."""
    messages = stored_messages(http, thread.id, "user")
    if not is_opencode2(http):
        return [message["parts"][0].get("text") for message in messages]
    waiting = [item["payload"] for item in api(http, "GET", f"/session/{thread.id}/inbox") if item["type"] == "user"]
    return [message["text"].partition("\n\n")[0] for message in messages + waiting]


def local_name(name):
    """A Python tool's own name, from the one that the model sees. Any other tool's name is unchanged."""
    return re.sub("^ocpy[a-z2-7_]{4}_[a-z2-7]{6}_", "", name)
