"""Works out from a turn's calls which files the file tools wrote, and what they put there."""

from __future__ import annotations

import math
from collections.abc import Iterable
from pathlib import Path

from .._backends.calls import KINDS, real_path, resolved_paths
from .._files.contents import count_changed_lines
from .._files.disk import File
from .._files.repository import Repository
from .._files.store import SnapshotStore
from .._values.results import ToolCall

# A call may have written its file before it was interrupted, or before its `after_tool` hook failed.
_FAILED_AFTER_WRITING = ("aborted", "interrupted", "The call ran")


class FileEdits:
    """The calls of the file tools among some calls that may write. None stands for a call that is unknown.

    Attributes:
        calls: The calls that wrote each file of the project, oldest first, by its path from the repository's root.
        outside: The files that the calls wrote outside the project's folder. No snapshot has them.
        is_everything: False if there was another call too, such as a command, which can write any file.
    """

    def __init__(self, calls: Iterable[ToolCall | None], repository: Repository, directory: str) -> None:
        self.calls: dict[str, list[ToolCall]] = {}
        self.outside: set[str] = set()
        self.is_everything = True
        for call in sorted(calls, key=lambda call: call.origin.started if call else 0):
            if call is None or KINDS.get(call.origin.tool) != "edit":  # A Python tool may be named `write`.
                if not (call and _is_denied_command(call)):
                    self.is_everything = False
            elif _may_have_run(call):
                paths = {*resolved_paths(call.name, call.input, directory, local=True)}
                paths.update(real_path(Path(directory, name)) for name in call.origin.written_paths)
                for path in paths:
                    if path.is_relative_to(repository.project):
                        self.calls.setdefault(repository.from_root(str(path)), []).append(call)
                    else:
                        self.outside.add(repository.from_root(str(path)))

    @property
    def only(self) -> set[str] | None:
        """The only files of the project that the calls can have changed, or None if they can have changed any."""
        return set(self.calls) if self.is_everything else None

    def ended(self, path: str) -> float:
        """Return when the last call that wrote a file ended."""
        return max(call.origin.ended or math.inf for call in self.calls[path])

    def replay(self, path: str, before: File | None) -> bytes | None:
        """Return what the calls make of a file, or None if their inputs do not show that exactly."""
        data = before.data if before else None
        for call in self.calls[path]:
            if call.name == "write":
                data = _text(call, "content")
            elif data is not None and (old := _edit_text(call, "oldString", data)) and old in data:
                data = data.replace(old, _edit_text(call, "newString", data) or b"")
            else:
                data = None
        return data

    def take_back(self, store: SnapshotStore, path: str, after: File) -> bytes | None:
        """Return a file without the calls' edits.

        Return None unless the text of each edit is in exactly one place, and no formatter changed other lines.
        """
        data = after.data
        for call in reversed(self.calls[path]):
            old, new = _edit_text(call, "oldString", data), _edit_text(call, "newString", data)
            if call.error or not old or not new or data.count(new) != 1:
                return None
            edited, data = data, data.replace(new, old)
            if count_changed_lines(store, data, edited) < call.origin.changed_lines:
                return None
        return data

    def changed_too_little(self, store: SnapshotStore, path: str, before: File | None, after: File) -> bool:
        """Return whether a file has more changed lines than the edit tool says that it changed."""
        counts = [call.origin.changed_lines if call.name == "edit" else 0 for call in self.calls[path]]
        return bool(before and all(counts) and sum(counts) < count_changed_lines(store, before.data, after.data))


def _may_have_run(call: ToolCall) -> bool:
    return not call.error or any(words in call.error for words in _FAILED_AFTER_WRITING)


def _is_denied_command(call: ToolCall) -> bool:
    return call.origin.tool == "bash" and call.origin.denial is not None and not _may_have_run(call)


def _edit_text(call: ToolCall, name: str, data: bytes) -> bytes | None:
    """Return a text of an edit with the line ends of the file's `data`, which is how the edit tool uses it."""
    text = _text(call, name)
    return text.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n") if text and b"\r\n" in data else text


def _text(call: ToolCall, name: str) -> bytes | None:
    value = call.input.get(name)
    return value.encode(errors="replace") if isinstance(value, str) else None
