"""The hooks that make `Policy(hide=)` hold for the tools that never ask: those that read, search and list."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .._backends import calls, listings
from .._policy.policy import HIDDEN, IN_FORCE, Policy
from .._values.approvals import Deny
from .._values.results import ToolCall
from .._values.tool_names import local_name

_LONGEST_PATH = 4096


class Hiding:
    """Denies a call that names a hidden file, and takes hidden files out of what the others find."""

    def __init__(self, policy: Policy, project: str | None) -> None:
        self._policy, self._project = policy, project

    def before(self, call: ToolCall) -> Deny | None:
        tool, given, folder = call.raw["tool"], call.input, self._projects(call)[0]
        if tool in calls.OPAQUE:
            return Deny(f"The policy hides some files, which {tool} cannot leave out. Use the other tools.")
        if tool not in calls.KINDS:
            # What another tool does with its input is not known, so any text that names a file counts as reading it.
            texts = () if local_name(tool) != tool or tool in calls.INERT else _texts(given)
            paths = [os.path.join(folder, text) for text in texts if len(text) < _LONGEST_PATH]
            paths += calls.attached_paths(tool, given, folder)
            return Deny(HIDDEN) if any(_may_exist(path) and self._hides(call, path) for path in paths) else None
        named = [os.path.join(folder, path) for path in calls.named_paths(tool, given)]
        resolved = calls.resolved_paths(tool, given, folder, local=True)
        if any(self._hides(call, path) for path in (*named, *map(str, resolved))):
            return Deny(HIDDEN)
        if any(self._hides(call, path) for path in calls.stored_attachments(tool, given, folder) if _may_exist(path)):
            return Deny(HIDDEN)
        for path in calls.read_along(tool, given, folder, os.path.expanduser("~")):
            if self._hides(call, path):
                return Deny("The server would add instructions to this file's text that hold a hidden file.")
        if tool == "read" and named and not os.path.exists(named[0]) and self._would_suggest(call, named[0]):
            return Deny(f"File not found: {named[0]}")
        # Defect: OpenCode searches the folder that such a path really leads to, and names the hits as if it did not.
        if tool != "read" and calls.KINDS[tool] == "read" and named:
            is_file_link = os.path.islink(named[0]) and not os.path.isdir(named[0])
            return Deny(f"That path goes through a link. Use {resolved[-1]}.") if is_file_link or resolved[1:] else None
        return None

    def after(self, call: ToolCall) -> str:
        # Some of a task's reviewers have their own copies of these tools, which are seen only after they have run.
        if calls.KINDS.get(call.raw["tool"]) == "read" and (denial := self.before(call)) is not None:
            return denial.reason
        return listings.filtered(call.raw["tool"], call.output or "", lambda path: not self._hides(call, path))

    def _hides(self, call: ToolCall, path: str | Path) -> bool:
        projects = self._projects(call)
        if calls.real_path(path) == calls.OWN_PROCESS:
            return True
        if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(projects[0])):
            del projects[1:]
        return any(self._policy.hides(path, project) for project in projects)

    def _projects(self, call: ToolCall) -> list[str]:
        """The folder in which a call runs, and the project too if that is another, as for a task's worker."""
        project = self._project or (in_force.project if (in_force := IN_FORCE.get()) else None)
        if not (found := [str(each) for each in (call.raw.get("directory"), project) if each]):
            raise RuntimeError("the project of this call is not known")
        return list(dict.fromkeys(found))

    def _would_suggest(self, call: ToolCall, missing: str) -> bool:
        """For a missing file the servers offer similar names, in an error that no hook can change."""
        folder, name = os.path.split(missing)
        with suppress(OSError):
            similar = (
                each for each in os.listdir(folder) if name.lower() in each.lower() or each.lower() in name.lower()
            )
            return any(self._hides(call, os.path.join(folder, each)) for each in similar)
        return False


def _may_exist(path: str | Path) -> bool:
    return os.path.lexists(path) or calls.real_path(path) == calls.OWN_PROCESS


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str) and "\0" not in value:
        yield value.removeprefix("file://")
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
