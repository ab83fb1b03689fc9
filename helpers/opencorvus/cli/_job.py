"""Reads the input of `corvus run`, collects the files that it changed, and builds its outcome as JSON."""

from __future__ import annotations

import json
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import asdict

from .._core.io import drive
from ..errors import OpenCorvusError
from . import _terminal as terminal
from ._exits import message_of

if TYPE_CHECKING:
    from ..client import OpenCorvus
    from ..runs import AttachmentLike, Changes, RunResult, Thread, ToolCall
    from ..worktrees import Worktree

_MAX_LISTED_FILES = 50
_STATUS_LETTERS = {"added": "A", "modified": "M", "deleted": "D"}


def read_input(prompt: str, attach: list[Path]) -> tuple[str, list[AttachmentLike]]:
    """Return the prompt and the attachments.

    Stdin is read only for a `-`, because the stdin of a CI job may never end.
    """
    if [prompt, *map(str, attach)].count("-") > 1:
        raise ValueError(
            "cannot read the input, because stdin can be read only once: give - as the prompt or as one attachment"
        )
    if prompt == "-":
        try:
            prompt = sys.stdin.buffer.read().decode("utf-8-sig")
        except UnicodeDecodeError:
            raise ValueError("the prompt on stdin is not UTF-8 text") from None
    if not prompt.strip():
        raise ValueError("the prompt is empty")
    return prompt, [("stdin", sys.stdin.buffer.read()) if str(path) == "-" else path for path in attach]


def read_schema(file: Path) -> dict[str, Any]:
    """Return the JSON Schema in a file. It is checked here, so that a mistake is named before a server starts."""
    from ..tools._json_schema import JsonSchema

    try:
        schema = json.loads(file.read_bytes())
    except ValueError as error:
        raise ValueError(f"{file} is not JSON: {error}") from None
    if schema is True:
        return {}
    if not isinstance(schema, dict):
        raise ValueError(f'{file} must hold a JSON Schema, such as {{"type": "object", "properties": {{...}}}}')
    return JsonSchema(schema, f"the schema in {file}").contents


def warn_of_unknown_tools(client: OpenCorvus, allowed: Iterable[str]) -> None:
    from .._backends import backend_of
    from ..runs._lookup import unknown_tools

    unknown, known = drive(unknown_tools(drive(backend_of(client._runtime)), set(allowed) - {"external_directory"}))
    if unknown:
        terminal.warn(terminal.escape_line(f"--allow {', '.join(unknown)} names no tool of this server; {known}"))


class RunChanges:
    """Chooses the folder in which a run works, and collects the changes that it made there.

    Attributes:
        changes: The changed files, or None until `collect` has found them.
        changes_error: The reason why the changes could not be found, if they could not.
        patch: The file to which the patch is written.
    """

    def __init__(self, *, worktree: bool, patch: Path | None) -> None:
        self.changes: Changes | None = None
        self.changes_error: str | None = None
        self.patch = patch
        self._uses_worktree = worktree
        self._project = Path.cwd()
        self._worktree: Worktree[OpenCorvus] | None = None

    def check(self) -> None:
        if (patch := self.patch) and (
            str(patch) == "-" or not os.access(patch if patch.exists() else patch.parent, os.W_OK)
        ):
            raise ValueError(f"cannot write the patch to {patch}: --patch needs a file in a folder that can be written")

    @contextmanager
    def client_for_run(self, client: OpenCorvus) -> Iterator[OpenCorvus]:
        """Yield the client for the run. If a patch cannot be made, this raises before the run starts."""
        self._project = Path(os.path.realpath(client.directory or "."))
        self._refuse_links()
        if self._uses_worktree:
            with client.worktrees.create() as self._worktree:
                yield self._worktree.client
            return
        if self.patch:
            from .._files.project import LocalProject

            drive(LocalProject.of(client._runtime, client.directory or ".").check_shared(client._runtime))
        yield client

    def collect(self, thread: Thread, result: RunResult[Any] | None) -> None:
        """Find what a run changed, and write the patch. It raises only if a patch is needed."""
        try:
            if self._worktree:
                self.changes = self._worktree.changes()
            elif result and result.steps:
                self.changes = thread.changes(since=result.id)
            else:
                return
        except (OpenCorvusError, ValueError) as error:
            self.changes_error = str(error)
            if self.patch or self._worktree:
                raise
            return
        # The worktree will be deleted, so its changes are saved as a patch.
        if self._worktree and self.changes and not self.patch:
            self.patch = Path(tempfile.mkdtemp(prefix="corvus-")) / "changes.patch"
            terminal.note(f"The worktree's changes are in {self.patch}, for `git apply`. --patch names another place.")
        if self.patch:
            self._refuse_links()
            self.patch.write_bytes(self.changes.patch)

    def _refuse_links(self) -> None:
        """Raise if the patch's path has a link that the checkout, or the agent, could have put there."""
        top = next(
            (each for each in (self._project, *self._project.parents) if (each / ".git").exists()), self._project
        )
        for path in (self.patch.absolute(), *self.patch.absolute().parents) if self.patch else ():
            if path.is_symlink() and path.parent.resolve().is_relative_to(top):
                raise ValueError(
                    f"cannot write the patch to {self.patch}: {path} is a link in the project, which could lead "
                    "anywhere. Give --patch a path without one"
                )


def format_changes(changes: Changes) -> list[str]:
    lines = [
        terminal.escape_line(f"{_STATUS_LETTERS[file.status]} {file.path}  ")
        + ("binary" if file.binary else f"+{file.additions} -{file.deletions}")
        for file in changes.files[:_MAX_LISTED_FILES]
    ]
    return [*lines, *["..."] * (len(changes.files) > _MAX_LISTED_FILES), str(changes)]


def calls_as_json(calls: Iterable[ToolCall]) -> list[dict[str, Any]]:
    return [{name: getattr(call, name) for name in ("name", "input", "status", "output", "error")} for call in calls]


def outcome(result: RunResult[Any] | None, failure: BaseException | None, files: RunChanges) -> dict[str, Any]:
    """Build the object that `--json` prints. For a failed run, it includes the work done before the failure."""
    shown: dict[str, Any] = {"ok": failure is None, "error": None}
    if failure:
        other = "interrupted" if isinstance(failure, KeyboardInterrupt) else "bad_input"
        shown["error"] = {"code": getattr(failure, "code", other), "message": message_of(failure)}
    if result is None:
        return shown
    shown |= {name: getattr(result, name) for name in ("thread_id", "text", "final_text", "output", "model", "steps")}
    return shown | {
        "usage": asdict(result.usage) | {"total_tokens": result.usage.total_tokens},
        "tool_calls": calls_as_json(result.tool_calls),
        "todos": [asdict(todo) for todo in result.todos],
        "denied": [{"tool": each.tool, "input": each.input, "reason": each.reason} for each in result.denied],
        "changes": None if files.changes is None else files.changes.to_dict(),
        "changes_error": files.changes_error,
        "patch": str(files.patch) if files.patch and files.changes is not None else None,
    }
