"""The hooks of one run or task at work: it answers the plugin, and tells approvals which input will run."""

from __future__ import annotations

import secrets
import threading
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import evolve

from .._backends import calls, plugin
from .._core.logs import log
from .._values.approvals import ApprovalRequest, Denial
from .._values.results import ToolCall
from .._values.tool_names import local_name
from .._values.wire import Json
from . import hook_chain as chain
from . import hook_inputs as inputs
from . import hook_owners as owners
from .hook_chain import Link, Refusal
from .requests import with_effects

if TYPE_CHECKING:
    from .._core.io import Job
    from .._runtime import Runtime
    from .plugin_port import Listener

T = TypeVar("T")
_Key = tuple[str, str, str]  # a call's session, id and tool; some models give several calls one id

_ENDED: Json = {"deny": "Denied: the program that checks this agent's tool calls has stopped."}
_UNSEEN = "Denied: a hook changed this call after it was approved."


class Hooks:
    """Runs a chain of hooks for a session and its sub-agents, from `open` until `close`.

    Args:
        links: The chain. With none, this only clears away what earlier owners left.
        warn: Takes the text of a warning for the user.
        on_denied: Takes each call that a hook refused, unless that went through an approval.
    """

    def __init__(
        self,
        runtime: Runtime,
        links: Sequence[Link],
        *,
        warn: Callable[[str], object],
        on_denied: Callable[[Denial], object],
    ) -> None:
        self._links = [link for link in links if link.before or link.after]
        self._warn = warn
        self._on_denied = on_denied
        self._runtime = runtime
        self._folder: Path | None = None
        self._asks_first = False
        self._name = ""
        self._file: Path | None = None
        self._records: list[Path] = []
        self._listener: Listener | None = None
        self._entry: Json = {
            "token": secrets.token_hex(24),
            "proof": secrets.token_hex(24),
            "before": any(link.before for link in links),
            "after": any(link.after for link in links),
            "limits": next((link.limits for link in links if link.limits), None),
        }
        self._inbox: deque[tuple[Json, Future[Json]]] = deque()
        self._unanswered: set[Future[Json]] = set()
        self._jobs: dict[object, Job] = {}
        self._wake = runtime.io.signal()
        self._lock = threading.Lock()
        self.closed = False
        self._by_request: dict[str, Json | Refusal | None] = {}
        self._inputs: dict[_Key, list[tuple[Json, Json]]] = {}  # each as the model wrote it, and as it will run

    async def check(self, *, asks: bool = True) -> None:
        """Raise if there are hooks and the server has no plugin. Without hooks, warn of what that means, once."""
        runtime = self._runtime
        habits = plugin.HABITS[await runtime.kind()]
        self._asks_first = habits.asks_first
        if self._links:
            self._folder = await owners.required_folder(runtime, self._links[0].option)
            return
        self._folder, mark = await plugin.known_folder(runtime), object()
        if (
            asks
            and habits.without_it
            and not self._folder
            and runtime.per_client("warned of no plugin", lambda: mark) is mark
        ):
            self._warn(f"Beware: this server has not loaded the SDK's plugin, so {habits.without_it}. {owners.REMEDY}")

    @property
    def has_plugin(self) -> bool:
        """Whether `check` has found the plugin."""
        return self._folder is not None

    @property
    def is_confined(self) -> bool:
        """Whether `check` has found a confined server."""
        return plugin.is_confined(self._folder)

    def open(self, name: str, *, attaching: bool = False) -> None:
        """Take charge of a session, after `check`."""
        self._name = name
        if self._folder and not attaching:
            inputs.clear(self._folder, name)
        if self._folder and (self._links or (self._entry["limits"] and self.is_confined)):
            from .plugin_port import Listener

            self._listener = listener = Listener.of(self._runtime)
            listener.owners[self._entry["token"]] = self._wait_for_answer
            self._file = owners.write(self._folder, name, self._entry | {"port": listener.port})
            self._runtime.io.spawn(self._serve(), "opencorvus-hooks")
        self.replace_absent(name, attaching=attaching)

    def replace_absent(self, name: str, *, attaching: bool) -> None:
        """Lift the hooks of owners that have left or died. Attaching to their work takes hooks of one's own."""
        if self._folder and (self._links or not attaching):
            owners.clear_absent(self._folder, name)

    def close(self, *, ended: bool) -> None:
        """Answer no more. Unless the work has `ended`, its calls are denied until another owner takes over."""
        with self._lock:
            if self.closed:
                return
            self.closed = True
        self._wake.set()
        if self._listener:
            self._listener.owners.pop(self._entry["token"], None)
        for future in self._unanswered.copy():
            self._answer(future, _ENDED)
        for job in self._jobs.copy().values():
            job.cancel()
        for record in self._records if ended else ():
            record.unlink(missing_ok=True)
        if self._file:
            with suppress(FileNotFoundError):  # the server has gone, and its folder with it
                if ended:
                    self._file.unlink()
                else:
                    owners.write(self._file.parent, self._file.name.rsplit(".", 2)[0], self._entry | {"port": None})

    def input_for(self, request: Json, call: ToolCall, on_ready: Callable[[], object]) -> Json | Refusal | None:
        """The input with which the call behind an approval would run.

        None means that the hooks are still at work: ask again after `on_ready` has been called.
        """
        if not (self._entry["before"] and self._asks_first):
            return inputs.read(self._folder, self._name, call, asks_first=self._asks_first)
        key = (call.session_id, call.raw["callID"], call.raw["tool"])

        async def work() -> None:
            verdict = self._noted(await chain.input_for(self._runtime.io, self._links, evolve(call, id=key[1])), call)
            if isinstance(verdict, dict) and verdict != call.input and not plugin.sees(request):
                verdict = Refusal("Denied: a hook changed this call, which the server cannot do for this tool.", "")
            if isinstance(verdict, dict):
                verdict = self._recorded(call, verdict)
            if isinstance(verdict, dict):
                self._inputs.setdefault(key, []).append((call.input, verdict))
            self._by_request[request["id"]] = verdict
            on_ready()

        if request["id"] not in self._by_request:
            self._by_request[request["id"]] = None
            self._spawn(work())
        return self._by_request[request["id"]]

    def _recorded(self, call: ToolCall, given: Json) -> Json | Refusal:
        """Tell other clients which input will run. If that fails, the call is refused."""
        try:
            if self._folder:
                self._records.append(inputs.write(self._folder, self._name, call, given))
        except OSError as error:
            return Refusal("Denied: the input that a hook gave this call could not be recorded.", "before_tool", error)
        return given

    def _wait_for_answer(self, message: Json) -> Json:
        """On the listener's thread. Hooks run elsewhere, where they have the caller's loop and context variables."""
        future: Future[Json] = Future()
        with self._lock:
            if self.closed:
                return {}
            self._unanswered.add(future)
        self._inbox.append((message, future))
        self._wake.set()
        return future.result() | {"proof": self._entry["proof"]}

    def _answer(self, future: Future[Json], answer: Json) -> None:
        self._unanswered.discard(future)
        with suppress(InvalidStateError):
            future.set_result(answer)

    async def _serve(self) -> None:
        try:
            while not self.closed:
                await self._wake.wait()
                self._wake.clear()
                while self._inbox and not self.closed:
                    self._spawn(self._consult(*self._inbox.popleft()))
        finally:
            self.close(ended=False)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        async def tracked() -> None:
            try:
                await work
            finally:
                with self._lock:
                    del self._jobs[work]

        with self._lock:
            self._jobs[work] = self._runtime.io.spawn(tracked(), "opencorvus-hook")

    async def _consult(self, message: Json, future: Future[Json]) -> None:
        answer = _ENDED
        try:
            answer = await (self._before(message) if message["hook"] == "before" else self._after(message))
        finally:
            self._answer(future, answer)

    async def _before(self, message: Json) -> Json:
        call = _call_in(message)
        known = self._inputs.setdefault((call.session_id, call.id, message["tool"]), [])
        if self._asks_first and (
            pair := next((each for each in reversed(known) if _same_call(each[0], call.input)), None)
        ):
            known.remove(pair)  # the hooks saw this call when its approval came
            return {"input": pair[1]} if pair[1] != pair[0] else {}
        verdict = self._noted(await chain.input_for(self._runtime.io, self._links, call), call)
        if self._asks_first and known and isinstance(verdict, dict) and verdict != call.input:
            verdict = verdict if any(new == verdict for _, new in known) else Refusal(_UNSEEN, "")
        if not self._asks_first and isinstance(verdict, dict) and verdict != call.input:
            verdict = self._recorded(call, verdict)
        if isinstance(verdict, Refusal):
            request = ApprovalRequest(call.id, call.name, call.input, verdict.option, call.session_id, message)
            if directory := message.get("directory"):
                request = with_effects(self._runtime, request, calls.KINDS.get(message["tool"], "tool"), directory)
            self._on_denied(Denial(request, verdict.reason, verdict.error))
            return {"deny": verdict.reason}
        return {} if verdict == call.input else {"input": verdict}

    async def _after(self, message: Json) -> Json:
        call = _call_in(message)
        verdict = self._noted(await chain.output_for(self._runtime.io, self._links, call), call)
        if isinstance(verdict, Refusal):
            return {"deny": verdict.reason}
        return {} if verdict == call.output else {"output": verdict}

    def _noted(self, verdict: T, call: ToolCall) -> T:
        """Tell the user of a hook that failed."""
        if isinstance(verdict, Refusal) and verdict.error and not self.closed:
            log.warning("a hook failed", exc_info=verdict.error)
            self._warn(f"The agent's use of {call.name} was blocked, because {verdict.option} raised {verdict.error!r}")
        return verdict


def _same_call(stored: Json, given: Json) -> bool:
    """The plugin gets an input with its defaults filled in, and without the keys that the tool does not know."""
    return all(stored[key] in (given[key], None) for key in stored.keys() & given.keys())


def _call_in(message: Json) -> ToolCall:
    given = message.get("input")
    return ToolCall(
        id=message["callID"],
        name=local_name(message["tool"]),
        input=plugin.as_written(message["tool"], given) if isinstance(given, dict) else {"input": given},
        status="running" if message["hook"] == "before" else "error" if message["failed"] else "completed",
        output=message.get("output"),
        error=message["output"] if message.get("failed") else None,
        session_id=message["sessionID"],
        raw=message,
    )
