"""`Policy`: what an agent may do without asking, and what it may not see."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from contextvars import ContextVar
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from attrs import field, frozen

from .._core import checks
from .._values.approvals import ApprovalRequest
from .commands import LineCheck, command_pattern
from .git_diffs import GitCheck
from .gitignore import Rule, compile_rule, covers
from .secret_files import leads_to_secret

PROTECTED = (
    ".git",
    ".opencode",
    ".opencorvus",
    "opencode.json",
    "opencode.jsonc",
    "opencorvus.json",
    "opencorvus.jsonc",
)
"""Files and folders whose content git or a server runs, or takes its rules from."""

HIDDEN = "The policy hides this file. Go on without it."

_HOST = r"[a-z0-9_.-]+|\[[0-9a-f:]+\]"
_HOST_PATTERN = re.compile(rf"(\*|(?:\*\.)?(?:{_HOST}))(?::([0-9]+))?")
# Parsers disagree about a URL with a user name, a backslash or an escape before its path, so none of those matches.
_URL = re.compile(rf"(https?)://({_HOST})(?::([0-9]{{1,5}}))?(?:[/?#].*)?", re.ASCII | re.IGNORECASE)
_IGNORES_CASE = sys.platform != "linux"


@frozen(init=False)
class Policy:
    """What an agent may do without asking. Any other request goes to `on_approval`, or is denied.

    A policy is no sandbox: an agent that may edit files and run them can do anything. `confine=` is the boundary.

    Args:
        edit: Gitignore patterns of the files that it may write, move and delete, relative to the project. Paths are
            judged after `..` and links are resolved. `.git` and a server's settings are covered only by a pattern
            that names them.
        commands: Whole commands, in which a last `*` stands for any arguments or none. Each command of a line must
            match, apart from `cd` within the project and filters on a pipe, such as `tail`. Output may be joined or
            discarded. No argument may lead outside the project, or to a hidden or secret file.
        fetch: Hosts whose pages it may fetch, as `example.com`, `*.example.com` or `localhost:8000`.
        hide: Gitignore patterns of files that it may not read, search, list or edit, whatever `on_approval` says.
            The lists of a client, a thread and a run add up, and a thread keeps them.
        read: Gitignore patterns of the project's secret files, such as `.env`, that it may read without asking.

    Raises:
        ValueError: A pattern could never match, or an argument is not a list of strings.

    Example:
        ```python
        policy = Policy(edit=["src/**"], commands=["pytest *", "git diff"], hide=[".env*"])
        ```
    """

    edit: tuple[str, ...]
    commands: tuple[str, ...]
    fetch: tuple[str, ...]
    hide: tuple[str, ...]
    read: tuple[str, ...]
    _also_hidden: tuple[tuple[str, ...], ...] = field(repr=False)

    def __init__(
        self,
        *,
        edit: Iterable[str] = (),
        commands: Iterable[str] = (),
        fetch: Iterable[str] = (),
        hide: Iterable[str] = (),
        read: Iterable[str] = (),
    ) -> None:
        object.__setattr__(self, "_also_hidden", ())
        lists = {"edit": edit, "commands": commands, "fetch": fetch, "hide": hide, "read": read}
        for name, given in lists.items():
            checks.instance(name, given, () if isinstance(given, str | bytes) else Iterable, "a list of patterns")
            object.__setattr__(self, name, patterns := tuple(given))
            for pattern in patterns:
                checks.text(f"a pattern in {name}", pattern)
                {"commands": command_pattern, "fetch": _host_pattern}.get(name, _path_pattern)(pattern)

    def allows(self, request: ApprovalRequest) -> bool:
        """Whether the request may go ahead without a handler."""
        project = request.directory
        if project is None or request.outside or any(self.hides(path, project) for path in request.paths):
            return False
        if request.kind == "edit":
            moves_files = "*** Move to:" in str(request.input.get("patchText"))
            if moves_files and any(is_unreadable_secret(self, path, project) for path in request.paths):
                return False  # Under another name, the file would no longer count as secret.
            return bool(request.paths) and all(self._may_edit(path, project) for path in request.paths)
        if request.kind == "command":
            return command_objection(self, request) is None
        if request.kind == "read":
            return bool(request.paths) and all(self._may_read(path, project) for path in request.paths)
        return request.kind == "fetch" and request.tool == "webfetch" and self.may_fetch(request.input.get("url"))

    def hides(self, path: str | os.PathLike[str], project: str | os.PathLike[str]) -> bool:
        """Whether `hide` matches a path or what it links to. A relative path starts at `project`."""
        if not self.hide:
            return False
        root = os.path.realpath(project)
        given = os.path.join(root, path)
        if "\0" in given:
            return True
        folder, name = os.path.split(given)
        spellings = {os.path.normpath(given), os.path.join(os.path.realpath(folder), name), os.path.realpath(given)}
        is_folder = os.path.isdir(given)
        relative = [Path(os.path.relpath(each, root)).parts for each in spellings]
        return any(_hides(patterns, names, is_folder) for patterns in hide_lists(self) for names in relative)

    def may_fetch(self, url: object) -> bool:
        """Whether `fetch` has the host of this URL."""
        if not (isinstance(url, str) and (found := _URL.fullmatch(url))):
            return False
        host, port = found[2].lower(), int(found[3] or (443 if found[1].lower() == "https" else 80))
        return any(
            (host.endswith(name[1:]) if name.startswith("*") else host == name) and wanted in (None, port)
            for name, wanted in map(_host_pattern, self.fetch)
        )

    def _may_read(self, path: str | Path, project: str | Path) -> bool:
        """Whether `read` matches the file that a path leads to. The last pattern that matches decides."""
        real, root = Path(os.path.realpath(path)), os.path.realpath(project)
        return real.is_relative_to(root) and covers(self.read, real.relative_to(root).as_posix())

    def _may_edit(self, path: Path, project: Path) -> bool:
        """The last pattern that matches the file or a folder above it decides, so a `!` always takes away."""
        path = Path(os.path.realpath(path.parent), path.name)  # A link may have appeared since the request was read.
        if not path.is_relative_to(project) or not Path(os.path.realpath(path)).is_relative_to(project):
            return False
        names, guarded = path.relative_to(project).parts, _protected_names(path, project)
        for pattern in reversed(self.edit):
            rule = _path_pattern(pattern)
            counts = not rule.ignores or guarded.issubset(pattern.lower().split("/"))
            if counts and any(rule.covers(*each) for each in _lineage(names, False)):
                return rule.ignores
        return False


def command_objection(policy: Policy, request: ApprovalRequest) -> str | None:
    """A sentence that says why a policy does not allow a request's shell line, or None if it does."""
    if (project := request.directory) is None or not all(path.is_relative_to(project) for path in request.paths):
        return "The command would run outside the project."

    def is_unreadable(path: str) -> bool:
        return policy.hides(path, project) or is_unreadable_secret(policy, path, project)

    check = LineCheck(
        policy.commands,
        project,
        is_hidden=lambda path: policy.hides(path, project),
        is_secret=lambda path: is_unreadable_secret(policy, path, project),
        is_protected=lambda path: bool(_protected_names(Path(os.path.realpath(path)), project)),
        git=GitCheck(project, hide_lists(policy), policy.read, is_unreadable),
    )
    objections = (check.objection(request.command or "", folder) for folder in request.paths or [project])
    return next(filter(None, objections), None)


def is_unreadable_secret(policy: Policy | None, path: str | Path, project: str | Path) -> bool:
    """Whether an absolute path leads to a secret file that `Policy(read=)` does not cover."""
    return leads_to_secret(path) and not (policy and policy._may_read(path, project))


def hide_lists(policy: Policy | None) -> list[tuple[str, ...]]:
    """Each `hide` list that a policy holds. They stay apart, so that a `!` in one cannot undo another."""
    return [policy.hide, *policy._also_hidden] if policy and policy.hide else []


def also_hiding(policy: Policy | None, lists: Iterable[Iterable[str]]) -> Policy | None:
    """A policy that hides these lists of patterns as well as its own."""
    combined = list(dict.fromkeys([*hide_lists(policy), *map(tuple, lists)]))
    if combined == hide_lists(policy):
        return policy
    result = copy(policy or Policy())
    object.__setattr__(result, "hide", combined[0])
    object.__setattr__(result, "_also_hidden", tuple(combined[1:]))
    return result


class PolicyInForce(NamedTuple):
    """A run's policy, with the project that its patterns are relative to."""

    policy: Policy
    project: Path

    def hides(self, path: str | os.PathLike[str]) -> bool:
        return self.policy.hides(path, self.project)


IN_FORCE: ContextVar[PolicyInForce | None] = ContextVar("opencorvus_policy", default=None)
"""The policy of the run that calls a Python tool."""


def _hides(patterns: tuple[str, ...], names: tuple[str, ...], is_folder: bool) -> bool:
    """As in git, a `!` pattern cannot show a file inside a hidden folder."""
    fold: Any = str.lower if _IGNORES_CASE else str
    rules = [_path_pattern(fold(pattern)) for pattern in reversed(patterns)]
    return any(
        next((rule.ignores for rule in rules if rule.covers(fold(path), folder)), False)
        for path, folder in _lineage(names, is_folder)
    )


def _protected_names(path: Path, project: Path) -> set[str]:
    """The names in `PROTECTED` that a path has or lies behind."""
    names = Path(os.path.relpath(path, project)).parts
    found = {*[name.lower() for name in names if name.lower() in PROTECTED][:1]}
    return found | {name for name in PROTECTED if path.is_relative_to(os.path.realpath(project / name))}


def _lineage(names: tuple[str, ...], is_folder: bool) -> list[tuple[str, bool]]:
    """A path and each folder above it, with whether it is a folder."""
    ends = (end for end, name in enumerate(names, 1) if name != "..")
    return [("/".join(names[:end]), is_folder or end < len(names)) for end in ends]


@lru_cache(maxsize=1024)
def _path_pattern(pattern: str) -> Rule:
    names = pattern.removeprefix("!").split("/")
    if names[0] == "~" or {".", ".."}.intersection(names):
        raise ValueError(f"{pattern!r} would match nothing: write it relative to the project, with no ~, . or ..")
    if "\n" in pattern or (rule := compile_rule(pattern)) is None:
        raise ValueError(f"{pattern!r} is not a gitignore pattern")
    return rule


@lru_cache(maxsize=1024)
def _host_pattern(pattern: str) -> tuple[str, int | None]:
    if not (found := _HOST_PATTERN.fullmatch(pattern.lower())):
        raise ValueError(f"{pattern!r} is not a host: write it as example.com, *.example.com or localhost:8000")
    return found[1], int(found[2]) if found[2] else None
