"""What `corvus run` reads and leaves behind: its input, the files that it changed, and its outcome as JSON."""

from __future__ import annotations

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

_MOST_LISTED = 50
_SIGNS = {"added": "A", "modified": "M", "deleted": "D"}


def read_input(prompt: str, attach: list[Path]) -> tuple[str, list[AttachmentLike]]:
    """The prompt and the attachments. Stdin is read only for a `-`, since a job's stdin may never end."""
    if [prompt, *map(str, attach)].count("-") > 1:
        raise ValueError("stdin can be read only once: give - as the prompt or as one attachment")
    if prompt == "-":
        try:
            prompt = sys.stdin.buffer.read().decode("utf-8-sig")
        except UnicodeDecodeError:
            raise ValueError("the prompt on stdin is not UTF-8 text") from None
    if not prompt.strip():
        raise ValueError("the prompt is empty")
    return prompt, [("stdin", sys.stdin.buffer.read()) if str(path) == "-" else path for path in attach]


def read_schema(file: Path) -> Any:
    from ._schema import SchemaOutput

    return SchemaOutput(file)


def warn_of_unknown_tools(client: OpenCorvus, allowed: Iterable[str]) -> None:
    from ..runs._lookup import unknown_tools

    unknown, known = drive(unknown_tools(client._runtime, set(allowed) - {"external_directory"}))
    if unknown:
        terminal.warn(terminal.exact(f"--allow {', '.join(unknown)} names no tool of this server; {known}"))


class Files:
    """Where a run works, and what it changed there.

    Attributes:
        changes: None until they are known.
        unknown: Why they are not.
        patch: Where the patch goes.
    """

    def __init__(self, *, worktree: bool, patch: Path | None) -> None:
        self.changes: Changes | None = None
        self.unknown: str | None = None
        self.patch = patch
        self._isolates = worktree
        self._worktree: Worktree[OpenCorvus] | None = None

    def check(self) -> None:
        if (patch := self.patch) and (
            str(patch) == "-" or not os.access(patch if patch.exists() else patch.parent, os.W_OK)
        ):
            raise ValueError(f"--patch needs a file in a folder that can be written, not {patch}")

    @contextmanager
    def workplace(self, client: OpenCorvus) -> Iterator[OpenCorvus]:
        """The client to run with. It raises now, and not after the work, if there could be no patch."""
        if self._isolates:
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
            self.unknown = str(error)
            if self.patch or self._worktree:
                raise
            return
        if self._worktree and self.changes and not self.patch:  # the work must outlive its worktree
            self.patch = Path(tempfile.mkdtemp(prefix="corvus-")) / "changes.patch"
            terminal.note(f"The worktree's changes are in {self.patch}, for `git apply`. --patch names another place.")
        if self.patch:
            self.patch.write_bytes(self.changes.patch)


def listing(changes: Changes) -> list[str]:
    lines = [
        terminal.exact(f"{_SIGNS[file.status]} {file.path}  ")
        + ("binary" if file.binary else f"+{file.additions} -{file.deletions}")
        for file in changes.files[:_MOST_LISTED]
    ]
    return [*lines, *["..."] * (len(changes.files) > _MOST_LISTED), str(changes)]


def calls_as_json(calls: Iterable[ToolCall]) -> list[dict[str, Any]]:
    return [{name: getattr(call, name) for name in ("name", "input", "status", "output", "error")} for call in calls]


def outcome(result: RunResult[Any] | None, failure: BaseException | None, files: Files) -> dict[str, Any]:
    """What `--json` prints. A run that failed keeps the work that it did."""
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
        "changes_error": files.unknown,
        "patch": str(files.patch) if files.patch and files.changes is not None else None,
    }
