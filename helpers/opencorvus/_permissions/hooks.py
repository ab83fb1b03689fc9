"""Answers the plugin for one run or task, and tells approvals which input will run."""

from __future__ import annotations

import secrets
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Coroutine
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from attrs import evolve

from .._backends import backend_of, plugin
from .._backends.values import ServerRequest
from .._core.logs import log
from .._policy import git_diffs
from .._policy.policy import hide_lists
from .._policy.secret_files import SECRET_PATH_REGEX
from .._values.approvals import ApprovalRequest, Denial
from .._values.results import CallOrigin, ToolCall
from .._values.tool_names import local_name
from .._values.wire import Json
from ..errors import UnsupportedError
from . import hook_files
from .decision import Granted, Permissions, ProposedCall, Refusal, decide, output_for
from .effects import Effects
from .hiding import NOT_FOUND
from .requests import denied_request
from .secret_reads import require_no_secrets, secrets_read

if TYPE_CHECKING:
    from .._core.io import Job
    from .._runtime import Runtime
    from .environment import Environment
    from .plugin_port import Listener

_Key = tuple[str, str, str]  # This is a call's session, id and tool. Some models give several calls one id.

_ENDED: Json = {"deny": "Denied: the program that checks this agent's tool calls has stopped."}
_UNSEEN = "A hook changed this call after it was approved."
_NO_BACKGROUND = "This run has a budget, which cannot cover work in the background. Run it in the foreground."
_HOW_TO_LOAD = (
    "Use OpenCorvus.embedded(), call opencorvus.local_server.restart() if it is the shared server, or add the URL that "
    'opencorvus.install_plugin() returns to "plugin" in the config of a server on this machine. For OpenCode 2, add '
    'that of install_plugin(opencode2=True) to "plugins"'
)
_UNASKED = (
    "this server lacks the SDK's plugin, and so runs a shell line that has no command, such as `> notes.md`, without "
    "asking for approval"
)
_NO_ANSWER = (
    "which has not shown that it runs in this server and reaches this program. The cause may be that plugins are off, "
    "that an earlier release installed the plugin, or that the server has another network, as in a container"
)


class Hooks:
    """Checks the calls of a session and its sub-agents at the plugin, from `open` until `close`.

    Args:
        permissions: The user's hooks and policy. With neither, this only keeps secret files from the model.
        warn: Takes the text of a warning for the user.
        on_denied: Takes each call that was refused, unless that went through an approval.
        project: The project of a task. A run's project is found through its context.
        decide_read: Decides a read of a secret file. It is None if the server asks about every read, or none.
        guards_secrets: Whether to register even without hooks, so that searches leave out secret files.
        has_budget: Whether to deny background work. The model would answer it after the run, and no budget would count.
    """

    def __init__(
        self,
        runtime: Runtime,
        permissions: Permissions,
        *,
        warn: Callable[[str], object],
        on_denied: Callable[[Denial], object],
        project: str | None = None,
        decide_read: Callable[[ApprovalRequest], Awaitable[Granted | Refusal]] | None = None,
        guards_secrets: bool = True,
        has_budget: bool = False,
    ) -> None:
        self._permissions, self._project, policy = permissions, project, permissions.policy
        # A confined server adds these patterns to its own limits.
        lists = hide_lists(policy) or ([()] if policy and policy.fetch else [])
        limits = [{"hide": [*hide], "fetch": [*policy.fetch]} for hide in lists] if policy and lists else None
        self._decide_read = decide_read
        self._has_budget = has_budget
        self._attached = False
        self._warn = warn
        self._on_denied = on_denied
        self._runtime = runtime
        self._folder: Path | None = None
        self._asks_first = False
        self._needed_by: str | None = None  # the option, or the default, that cannot hold without the plugin
        self._name = ""
        self._file: Path | None = None
        self._records: list[Path] = []
        self._listener: Listener | None = None
        self._entry: Json = {
            "token": secrets.token_hex(24),
            "proof": secrets.token_hex(24),
            "before": bool(permissions.before_tool or permissions.hides_files),
            "after": bool(permissions.after_tool or permissions.hides_files),
            "limits": limits,
            "secrets": SECRET_PATH_REGEX if guards_secrets else None,
            "redirects": bool(policy and policy.fetch),
            "changesOutput": bool(permissions.after_tool),
            "backgroundDenial": _NO_BACKGROUND if has_budget else None,
        }
        self._inbox: deque[tuple[Json, Future[Json]]] = deque()
        self._unanswered: set[Future[Json]] = set()
        self._jobs: dict[object, Job] = {}
        self._wake = runtime.io.signal()
        self._lock = threading.Lock()
        self.closed = False
        self._by_request: dict[str, Json | Refusal | None] = {}
        # Each pair has an input as the model wrote it, and as it will run.
        self._inputs: dict[_Key, list[tuple[Json, Json]]] = {}

    async def check(self, *, has_env: bool = False) -> None:
        """Raise if the work needs the plugin and the server has none."""
        runtime = self._runtime
        backend = await backend_of(runtime)
        traits = backend.features.plugin
        self._asks_first = traits.asks_first
        needs = {
            self._permissions.plugin_option: True,
            "env=": has_env,
            "Policy(fetch=)": self._entry["redirects"] and not traits.asks_about_redirects,
            "Keeping keys from the agent's commands": runtime.caller_environment is not None,
        }
        self._needed_by = next((name for name, is_needed in needs.items() if name and is_needed), None)
        # A server that was started by hand is asked each time, since it may have restarted without the plugin.
        is_known = runtime.started_by_sdk or not self._needed_by
        self._folder = await (backend.known_plugin_folder() if is_known else backend.plugin_folder())
        if self._folder is None:
            self._refuse_if_needed("which this server has not loaded")

    async def prove(self, name: str | None = None, env: Environment | None = None, *, replaces: bool = True) -> None:
        """Have the plugin that `check` found call this client, and raise if it is needed and does not.

        Args:
            name: The session whose commands are to have this caller's environment, with `env` applied.
            replaces: Whether that holds even if another caller has given the session one.
        """
        if (folder := self._folder) is None:
            return
        from .greeting import greet

        runtime = self._runtime
        # A confined command gets its attributes from the confinement.
        attributes = self._git_attributes() if name and not self.is_confined else None
        greeting = partial(
            greet, runtime, folder, name, env, attributes, replaces=replaces, has_budget=self._has_budget
        )
        is_answered = partial(runtime.io.offload, greeting)
        if await is_answered():
            return
        await (await backend_of(runtime)).open_project()  # A server may load its plugins only then.
        if not await is_answered():
            self._refuse_if_needed(_NO_ANSWER)
            self._folder = None

    async def guard_without_plugin(
        self, thread_id: str | None, directory: str | None, allowed_tools: Collection[str] | None = None
    ) -> None:
        """After `prove`, put the defaults in force by other means if the plugin is missing, or raise."""
        if self.has_plugin or self._runtime.accepts_no_approvals:
            return
        backend, policy = await backend_of(self._runtime), self._permissions.policy
        await require_no_secrets(backend, policy, directory or await backend.project_folder())
        may_run_commands = bool(self._permissions.on_approval or (policy and policy.commands))
        await backend.guard_without_plugin(thread_id, self._git_attributes(), may_run_commands=may_run_commands)
        has_shell = allowed_tools is None or not {"bash", "task"}.isdisjoint(allowed_tools)
        if not (has_shell and backend.features.plugin.runs_redirections_unasked):
            return
        if policy:
            opt_in = 'To accept this, give the client approvals="allow"'
            raise UnsupportedError(f"cannot enforce the policy, because {_UNASKED}. {_HOW_TO_LOAD}. {opt_in}")
        mark = object()
        if self._runtime.per_client("warned of no plugin", lambda: mark) is mark:
            self._warn(f"Beware: {_UNASKED}. {_HOW_TO_LOAD}")

    def _git_attributes(self) -> str:
        policy = self._permissions.policy
        read = ("*",) if self._runtime.accepts_no_approvals else policy.read if policy else ()
        return git_diffs.attributes(hide_lists(policy), read)

    def _refuse_if_needed(self, cause: str) -> None:
        if self._needed_by:
            raise UnsupportedError(f"{self._needed_by} needs the SDK's plugin, {cause}. {_HOW_TO_LOAD}")

    @property
    def has_plugin(self) -> bool:
        """Whether `check` has found the plugin."""
        return self._folder is not None

    @property
    def is_confined(self) -> bool:
        """Whether `check` has found a confined server."""
        return plugin.is_confined(self._folder)

    def open(self, name: str, *, attaching: bool = False) -> None:
        """Register for a session's calls, after `check`."""
        self._name, self._attached = name, attaching
        if self._folder and not attaching:
            hook_files.clear_inputs(self._folder, name)
        if self._folder and (self._permissions.plugin_option or self._entry["limits"] or self._entry["secrets"]):
            from .plugin_port import Listener

            self._listener = listener = Listener.of(self._runtime)
            listener.responders[self._entry["token"]] = self._wait_for_answer
            self._entry["port"] = listener.port
            self._file = hook_files.register(self._folder, name, self._entry)
            self._runtime.io.spawn(self._serve(), "opencorvus-hooks")
        self.replace_absent(name, attaching=attaching)

    def replace_absent(self, name: str, *, attaching: bool) -> None:
        """Lift the hooks of clients that have left or died. Attaching to their work takes hooks of one's own."""
        if self._folder and (self._permissions.plugin_option or not attaching):
            hook_files.clear_absent(self._folder, name)

    def close(self, *, ended: bool) -> None:
        """Answer no more. Unless the work has `ended`, its calls are denied until another client's hooks check them."""
        # An answer without the proof counts as none. The plugin then denies only what would reveal a secret file.
        answer = _ENDED if self._permissions.plugin_option else {"proof": None}
        with self._lock:
            if self.closed:
                return
            self.closed = True
            # If the file cannot be changed, the plugin finds nobody at its port, and denies the calls.
            with suppress(OSError):
                if self._file and ended:
                    self._file.unlink()
                elif self._file and hook_files.leave_running_work(
                    self._file.parent, self._name, self._entry, attached=self._attached
                ):
                    answer = {}
            for future in self._unanswered.copy():
                self._answer(future, answer)
        self._wake.set()
        if self._listener:
            self._listener.responders.pop(self._entry["token"], None)
        for job in self._jobs.copy().values():
            job.cancel()
        for record in self._records if ended else ():
            record.unlink(missing_ok=True)

    def input_for(
        self, request: ServerRequest, call: ToolCall, directory: str, on_ready: Callable[[], object]
    ) -> Json | Refusal | None:
        """The input with which the call behind an approval would run.

        None means that the hooks are still at work: ask again after `on_ready` has been called.
        """
        if self._has_budget and not self._asks_first and call.origin.tool == "bash" and call.input.get("background"):
            return Refusal(_NO_BACKGROUND, "budget")
        if not (self._entry["before"] and self._asks_first):
            return hook_files.recorded_input(self._folder, self._name, call, asks_first=self._asks_first)
        key = (call.session_id, call.origin.call_id, call.origin.tool)

        async def work() -> None:
            verdict = await self._decide(evolve(call, id=key[1]), directory, can_filter_output=request.reaches_plugin)
            if isinstance(verdict, dict) and verdict != call.input and not request.reaches_plugin:
                verdict = Refusal("A hook changed this call, which the server cannot do for this tool.", "")
            if isinstance(verdict, dict):
                verdict = self._recorded(call, verdict)
            if isinstance(verdict, dict):
                self._inputs.setdefault(key, []).append((call.input, verdict))
            self._by_request[request.id] = verdict
            on_ready()

        if request.id not in self._by_request:
            self._by_request[request.id] = None
            self._spawn(work())
        return self._by_request[request.id]

    def _recorded(self, call: ToolCall, given: Json) -> Json | Refusal:
        """Tell other clients which input will run. If that fails, the call is refused."""
        try:
            if self._folder:
                self._records.append(hook_files.record_input(self._folder, self._name, call, given))
        except OSError as error:
            return Refusal("The input that a hook gave this call could not be recorded.", "before_tool", error)
        return given

    def _wait_for_answer(self, message: Json) -> Json:
        """This runs on the listener's thread. Hooks run where they have the caller's loop and context variables."""
        future: Future[Json] = Future()
        with self._lock:
            if self.closed:
                return {}
            self._unanswered.add(future)
        self._inbox.append((message, future))
        self._wake.set()
        return {"proof": self._entry["proof"]} | future.result()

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
            handlers = {"before": self._before, "after": self._after, "redirect": self._redirect}
            answer = await handlers[message["hook"]](message)
        finally:
            self._answer(future, answer)

    async def _before(self, message: Json) -> Json:
        call = _call_in(message)
        known = self._inputs.setdefault((call.session_id, call.id, message["tool"]), [])
        if self._asks_first and (
            pair := next((each for each in reversed(known) if _same_call(each[0], call.input)), None)
        ):
            known.remove(pair)  # The hooks saw this call when its approval came.
            return {"input": pair[1]} if pair[1] != pair[0] else {}
        verdict = await self._decide(call, message["directory"])
        if self._asks_first and known and isinstance(verdict, dict) and verdict != call.input:
            verdict = verdict if any(new == verdict for _, new in known) else Refusal(_UNSEEN, "")
        if not self._asks_first and isinstance(verdict, dict) and verdict != call.input:
            verdict = self._recorded(call, verdict)
        if isinstance(verdict, dict):
            verdict = await self._secret_refusal(evolve(call, input=verdict), message["directory"]) or verdict
        if isinstance(verdict, Refusal):
            request = denied_request(self._runtime, call, verdict.option, message["directory"])
            self._on_denied(Denial(request, verdict.reason, verdict.error))
            # To mark this as a denial would tell the model that a hidden file has a similar name.
            if verdict.option != "before_tool" and verdict.reason.startswith(NOT_FOUND):
                return {"deny": verdict.reason}
            return {"deny": plugin.DENIAL_PREFIX + verdict.reason}
        return {} if verdict == call.input else {"input": verdict}

    async def _secret_refusal(self, call: ToolCall, directory: str) -> Refusal | None:
        """Ask for approval if a call would read a secret file, since the servers ask about few of them."""
        if self._decide_read is None:
            return None
        effects = Effects(call.origin.tool, call.input, directory)
        try:
            paths = await self._runtime.io.call(secrets_read, self._permissions.policy, effects)
        except (OSError, ValueError) as error:
            return Refusal("The files that this call would read could not be checked.", "policy", error)
        if not paths:
            return None
        request = evolve(denied_request(self._runtime, call, "read", directory), kind="read", paths=paths)
        decision = await self._decide_read(request)
        if isinstance(decision, Granted):
            return None
        if decision.warning and not self.closed:
            self._warn(decision.warning)
        return decision._replace(option="read")

    async def _redirect(self, message: Json) -> Json:
        """A page may redirect to a host that the policy names, or within the site for which it was approved."""
        call, policy = _call_in(message), self._permissions.policy
        url = call.input["url"]
        if (policy and policy.may_fetch(url)) or urlsplit(url)[:2] == urlsplit(message["from"])[:2]:
            return {}
        reason = f"The page redirects to {url}, and the policy does not name that host."
        self._on_denied(Denial(denied_request(self._runtime, call, "policy", message["directory"]), reason))
        return {"deny": reason}

    async def _after(self, message: Json) -> Json:
        call = _call_in(message)
        effects = Effects(call.origin.tool, call.input, message["directory"])
        verdict = await output_for(self._runtime.io, self._permissions, call, effects, self._project)
        if isinstance(verdict, Refusal):
            self._report_failure(verdict)
            return {"deny": verdict.reason}
        return {} if verdict == call.output else {"output": verdict}

    async def _decide(self, call: ToolCall, directory: str, *, can_filter_output: bool = True) -> Json | Refusal:
        """The input with which a call may run."""
        effects = Effects(call.origin.tool, call.input, directory)
        proposed = ProposedCall(effects, call, project=self._project, can_filter_output=can_filter_output)
        verdict = await decide(self._runtime.io, self._permissions, proposed)
        if isinstance(verdict, Refusal):
            self._report_failure(verdict)
            return verdict
        return verdict.input or {}

    def _report_failure(self, refusal: Refusal) -> None:
        if refusal.warning and not self.closed:
            log.warning("a hook failed", exc_info=refusal.error)
            self._warn(refusal.warning)


def _same_call(stored: Json, given: Json) -> bool:
    """The plugin gets an input with its defaults filled in, and without the keys that the tool does not know."""
    return all(stored[key] in (given[key], None) for key in stored.keys() & given.keys())


def _call_in(message: Json) -> ToolCall:
    given = message.get("input")
    return ToolCall(
        id=message["callID"],
        name=local_name(message["tool"]),
        input=plugin.as_written(message["tool"], given) if isinstance(given, dict) else {"input": given},
        status="running" if message["hook"] != "after" else "error" if message["failed"] else "completed",
        output=message.get("output"),
        error=message["output"] if message.get("failed") else None,
        session_id=message["sessionID"],
        raw=message,
        origin=CallOrigin(message["tool"], message["callID"], step_id=message.get("messageID", "")),
    )
