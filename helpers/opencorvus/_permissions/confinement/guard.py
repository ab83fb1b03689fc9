"""Answers the plugin of a confined server, from the process that owns it: which calls may run, and in what sandbox."""

from __future__ import annotations

import json
import os
import secrets
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from ..._backends import calls, distrust, listings, plugin
from ..._core.detect import KIND_OF_LINE, Line
from ..._core.logs import log
from ..._policy.confinement import Confinement
from ..._policy.policy import PROTECTED, Policy
from ..._server.config import Config
from ..._values.wire import Json
from ...errors import GitNotFoundError, ServerStartError, UnsupportedError
from ..effects import Effects
from ..plugin_port import Listener
from .bubblewrap import TICKET, Bubblewrap
from .exclusion import ToolExclusion
from .secret_files import hide_secrets
from .view import Limits, View, matching

_STOPPED = "the call was stopped"


class ConfinementGuard:
    """Confines one server.

    Attributes:
        env: What to add to the server's environment.
        config: What to add to its config.

    Raises:
        ServerStartError: The confinement cannot be enforced on this machine, or in this project.
    """

    def __init__(
        self, confinement: Confinement, line: Line, directory: str, env: Mapping[str, str], config: Config, folder: Path
    ) -> None:
        (scratch := folder / "scratch" / "tmp").mkdir(parents=True)
        self._limits = limits = Limits(confinement, env, config, folder, scratch.parent, distrust.ALWAYS_LOADED[line])
        self._exclusion = ToolExclusion()
        project = Path(os.path.realpath(directory))
        try:
            view = limits.view(project)
        except (UnsupportedError, GitNotFoundError) as error:
            raise ServerStartError(f"confine= cannot be enforced: {error}.") from None
        # The server runs programs by name, and those must not come from where the agent has been writing.
        path = os.pathsep.join(
            each
            for each in env.get("PATH", os.defpath).split(os.pathsep)
            if os.path.isabs(each) and not Path(os.path.realpath(each)).is_relative_to(project)
        )
        self._sandbox = Bubblewrap(limits, env, folder, path)
        self._sandbox.try_out(view, project)
        self.env = {"PATH": path, "SHELL": str(self._sandbox.shell)}
        self.config = distrust.shell_settings(KIND_OF_LINE[line], str(self._sandbox.shell))
        self._listener = Listener()
        entry = {"token": secrets.token_hex(24), "proof": secrets.token_hex(24)}
        self._listener.responders[entry["token"]] = lambda message: self._answer(message) | {"proof": entry["proof"]}
        address = {"version": plugin.PROTOCOL, "port": self._listener.port, **entry}
        plugin.write_privately(folder / plugin.CONFINEMENT_FILE, json.dumps(address).encode())

    def close(self) -> None:
        self._listener.close()
        self._sandbox.close()

    def admit_command(
        self, project: Path, env: Mapping[str, str | None], hide: Iterable[Iterable[str]]
    ) -> tuple[str, dict[str, str]]:
        """Return the shell and the environment that run one of the user's own commands in the sandbox."""
        policies = [{"hide": list(patterns)} for patterns in hide]
        message = {"callID": secrets.token_hex(8), "policies": policies, "cwd": str(project), "env": dict(env)}
        return str(self._sandbox.shell), self._shell(message, project)["env"]

    def unwritable(self, project: Path, paths: Iterable[Path]) -> list[Path]:
        """Return those of the paths that an agent in this project could not change."""
        view = self._limits.view(project)
        return [path for path in paths if not _may_write(view, path, project)]

    def _answer(self, message: Json) -> Json:
        if message["hook"] == "ended":
            self._exclusion.end_calls(message["sessionID"], message.get("callID"))
            return {}
        try:
            project = Path(os.path.realpath(message["directory"]))
            handle = {"before": self._before, "shell": self._shell, "after": self._after}[message["hook"]]
            return handle(message, project)
        except (UnsupportedError, GitNotFoundError, PermissionError) as refusal:
            return {"deny": f"Denied by the confinement: {refusal}."}
        except Exception:
            log.warning("the confinement could not judge a call", exc_info=True)
            return {"deny": "Denied: the confinement could not judge this call."}

    def _shell(self, message: Json, project: Path) -> Json:
        if not self._exclusion.begin(
            project, (message.get("sessionID") or "", message.get("callID") or ""), is_command=True
        ):
            raise PermissionError(_STOPPED)
        on_end = partial(self._exclusion.end_command, project)
        try:
            view = self._limits.view(project)
            for policy in message["policies"]:
                view.set("hidden", [path for path in matching(policy["hide"], project) if _stays_in(path, project)])
            hide_secrets(view, self._limits, project, [policy["hide"] for policy in message["policies"]])
        except BaseException:
            on_end()
            raise
        ticket = self._sandbox.admit(view, project, Path(os.path.realpath(message["cwd"])), on_end, message.get("env"))
        return {"env": {TICKET: ticket}, "shell": str(self._sandbox.shell)}

    def _before(self, message: Json, project: Path) -> Json:
        effects = Effects(message["tool"], message["input"], str(project))
        tool, given, kind = effects.tool, effects.input, effects.kind
        if effects.is_python_tool or tool in calls.HARMLESS:  # A Python tool is the user's own code.
            return {}
        if kind == "command":
            if given.get("background"):
                raise PermissionError(
                    "no command may outlive its call; start it with & inside the command that needs it"
                )
        elif kind == "fetch":
            if not self._limits.confinement.network:
                hosts = [policy["fetch"] for policy in message["policies"]]
                if not any(Policy(fetch=each).may_fetch(effects.url) for each in hosts):
                    raise PermissionError("there is no network, but for the hosts that the policy names")
        elif tool in calls.DELEGATING:
            # The server attaches these itself, long before the call ends, so a command could make one meanwhile.
            if names := calls.attached_names(tool, given):
                raise PermissionError(f"a sub-agent's prompt cannot attach files; put @{names[0]} in backticks")
        elif kind in ("read", "edit") and tool not in calls.OPAQUE:
            call = message["sessionID"], message["callID"]
            if not self._exclusion.begin(project, call, is_command=False):
                raise PermissionError(_STOPPED)
            try:
                _judge_files(view := self._limits.view(project), effects, project)
                as_named = Effects(tool, given, message["directory"])  # The server looks above the unresolved path.
                for path in as_named.instruction_files(str(self._limits.home)):
                    if view.access(calls.real_path(path)) == "hidden":
                        raise PermissionError(f"the server would read {path} as well, which is hidden")
            except BaseException:
                self._exclusion.end_calls(*call)
                raise
        else:
            raise PermissionError(f"what {tool} does cannot be judged; use the other tools")
        return {}

    def _after(self, message: Json, project: Path) -> Json:
        effects = Effects(message["tool"], message["input"], str(project))
        if effects.kind != "read":
            return {}
        view = self._limits.view(project)
        if not effects.is_search and not any(map(view.hides_below, effects.paths or [project])):
            return {}

        def is_shown(path: str) -> bool:
            return view.access(Path(os.path.realpath(path))) != "hidden"

        return {"output": listings.filtered(message["tool"], message["output"], is_shown)}


def _stays_in(path: Path, project: Path) -> bool:
    """Hiding a link hides what it leads to, which must not be the project itself, or a program outside it."""
    return project in Path(os.path.realpath(path)).parents


def _may_write(view: View, path: Path, project: Path) -> bool:
    inside = path.relative_to(project).parts if path.is_relative_to(project) else ()
    return view.access(path) == "write" and not set(inside[1:]).intersection(PROTECTED)


def _judge_files(view: View, effects: Effects, project: Path) -> None:
    tool, paths = effects.tool, effects.paths
    if effects.kind == "edit":
        if not effects.written:
            raise PermissionError("this call names no file")
        for path in effects.written:
            if not _may_write(view, path, project):
                raise PermissionError(f"{path} cannot be changed")
        return
    if effects.possibly_read:  # A stored attachment may be that of another project.
        raise PermissionError("read takes only the path of a file")
    named = [Path(os.path.normpath(name)) for name in effects.named]
    folders = [calls.searched_folder(tool, path) for path in paths]
    for path in (*paths, *folders, *(calls.real_path(calls.searched_folder(tool, path)) for path in named)):
        if view.access(path) == "hidden":
            raise PermissionError(f"{path} cannot be read")
        if effects.is_search and not path.is_relative_to(project) and view.hides_below(path):
            raise PermissionError(f"{path} has hidden places in it; search a smaller folder")
    # A search goes into a link's target, and names the hits as if it did not.
    if effects.is_search and any(map(view.hides_below, folders)) and set(paths) != set(named):
        raise PermissionError(f"that path goes through a link; use {paths[-1]}")
