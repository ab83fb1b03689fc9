"""Reads the input of `corvus run`, collects the files that it changed, and builds its outcome as JSON."""

from __future__ import annotations

import json
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import asdict

from .._core.io import drive
from .._values.approvals import ApprovalRequest
from ..errors import OpenCorvusError
from . import _terminal as terminal
from ._exits import EditDeniedError, message_of
from ._output_files import refuse_links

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
            raise ValueError("cannot read the prompt: stdin is not UTF-8 text") from None
    if not prompt.strip():
        raise ValueError("cannot start the run: the prompt is empty")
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

    def __init__(self, *, worktree: bool, patch: Path | None, project: Path) -> None:
        self.changes: Changes | None = None
        self.changes_error: str | None = None
        self.patch = patch
        self._uses_worktree = worktree
        self._project = project
        self._worktree: Worktree[OpenCorvus] | None = None

    @contextmanager
    def client_for_run(self, client: OpenCorvus) -> Iterator[OpenCorvus]:
        """Yield the client for the run. If a patch cannot be made, this raises before the run starts."""
        if self.patch:
            refuse_links(self.patch, "patch", self._project)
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
            terminal.note(f"The worktree's changes were saved as a patch. To use them, run: git apply {self.patch}")
        if self.patch:
            refuse_links(self.patch, "patch", self._project)
            self.patch.write_bytes(self.changes.patch)

    def raise_if_edits_were_denied(self, result: RunResult[Any]) -> None:
        """Raise if an edit was denied and the run is known to have changed nothing."""
        from .._backends.calls import may_write

        requests = (denial.request for denial in result.denied)
        if not any(isinstance(request, ApprovalRequest) and request.kind == "edit" for request in requests):
            return
        if self.changes is None:
            may_have_changed = any(may_write(call) for call in result.tool_calls if call.status == "completed")
        else:
            may_have_changed = bool(self.changes.files or self.changes.ignored)
        if not may_have_changed:
            raise EditDeniedError("the run changed no file, and an edit that the agent asked for was denied")


def format_changes(changes: Changes) -> list[str]:
    lines = [
        terminal.escape_line(f"{_STATUS_LETTERS[file.status]} {file.path}  ")
        + ("binary" if file.binary else f"+{file.additions} -{file.deletions}")
        for file in changes.files[:_MAX_LISTED_FILES]
    ]
    return [*lines, *["..."] * (len(changes.files) > _MAX_LISTED_FILES), str(changes)]


def calls_as_json(calls: Iterable[ToolCall]) -> list[dict[str, Any]]:
    names = ("name", "input", "status", "output", "error", "exit_code")
    return [{name: getattr(call, name) for name in names} for call in calls]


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
        "checks": [check.to_dict() for check in result.checks],
        "todos": [asdict(todo) for todo in result.todos],
        "denied": [{"tool": each.tool, "input": each.input, "reason": each.reason} for each in result.denied],
        "changes": None if files.changes is None else files.changes.to_dict(),
        "changes_error": files.changes_error,
        "patch": str(files.patch) if files.patch and files.changes is not None else None,
    }
