"""Applies `Policy(hide=)` to a call's effects and to its output. It also covers the tools that never ask."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from .._backends import calls, listings
from .._policy.policy import HIDDEN, IN_FORCE, Policy
from .effects import Effects

NOT_FOUND = "File not found: "
"""Starts the reason for a call that must look to the model like any other read of a missing file."""


class Hiding:
    """Judges one call by a policy's `hide` patterns.

    Args:
        project: The project that the patterns are relative to. By default it is that of the current run. A task's
            worker runs in another folder, to which the patterns apply too.
    """

    def __init__(self, policy: Policy, effects: Effects, project: str | None = None) -> None:
        self._policy, self._effects = policy, effects
        run_project = in_force.project if (in_force := IN_FORCE.get()) else None
        self._roots = list(dict.fromkeys(str(each) for each in (effects.directory, project or run_project) if each))

    def reason_to_deny(self, can_filter_output: bool = True) -> str | None:
        """Why the call must not run, or None if it reveals no hidden file."""
        effects = self._effects
        if not effects.directory:
            raise ValueError("the project of this call is not known")
        if effects.tool in calls.OPAQUE:
            return f"The policy hides some files, which {effects.tool} cannot leave out. Use the other tools."
        touched = [*effects.named, *map(str, effects.paths), *filter(_may_exist, effects.possibly_read)]
        if any(map(self._hides, touched)):
            return HIDDEN
        if any(map(self._hides, effects.instruction_files(os.path.expanduser("~")))):
            return "The server would add instructions to this file's text that hold a hidden file."
        if effects.tool == "read" and effects.named and self._would_suggest_hidden(effects.named[0]):
            return NOT_FOUND + effects.named[0]
        if effects.misnames_hits:
            return f"That path goes through a link. Use {effects.paths[-1]}."
        if effects.lists_files and not can_filter_output:
            return "The policy hides some files, which this tool cannot leave out. Let a worker do it."
        return None

    def filtered(self, output: str) -> str:
        """The call's output without the hidden files."""
        # Some of a task's reviewers have their own copies of these tools, which are seen only after they have run.
        if self._effects.kind == "read" and (reason := self.reason_to_deny()):
            return reason
        return listings.filtered(self._effects.tool, output, lambda path: not self._hides(path))

    def _hides(self, path: str | Path) -> bool:
        if calls.real_path(path) == calls.OWN_PROCESS:
            return True
        is_inside = Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self._roots[0]))
        return any(self._policy.hides(path, root) for root in (self._roots[:1] if is_inside else self._roots))

    def _would_suggest_hidden(self, path: str) -> bool:
        """For a missing file the servers offer similar names, in an error that no hook can change."""
        if os.path.exists(path):
            return False
        folder, name = os.path.split(path)
        with suppress(OSError):
            similar = (
                each for each in os.listdir(folder) if name.lower() in each.lower() or each.lower() in name.lower()
            )
            return any(self._hides(os.path.join(folder, each)) for each in similar)
        return False


def _may_exist(path: str) -> bool:
    return os.path.lexists(path) or calls.real_path(path) == calls.OWN_PROCESS
