"""A file tool's input as a unified diff. OpenCorvus sends none, so the SDK makes one for both servers."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .._backends import calls
from .._values.wire import Json

_LARGEST_FILE = 2**20
_MOST_LINES_COMPARED = 2000  # difflib takes quadratic time or worse.
_CONTEXT = 3


def diff_of(tool: str, given: Json, project: Path, *, local: bool) -> str | None:
    """What a call would change. The old text of a file that cannot be read here is left out."""
    files = _Files(project, local)
    if "patchText" in given and tool in ("apply_patch", "patch"):
        return "".join(_patch(given, files))
    if not (names := calls.named_paths(tool, given)):
        return None
    label, before = files.label(names[0]), files.read(names[0])
    if tool == "write":
        return _unified(label, before, str(given.get("content", "")))
    old, new = str(given.get("oldString", "")), str(given.get("newString", ""))
    if not old:
        return _unified(label, before, new)
    if before is not None and old in before:
        return _unified(label, before, before.replace(old, new, -1 if given.get("replaceAll") else 1))
    return _unified(label, f"{old}\n", f"{new}\n")  # The servers also accept a near match.


class _Files:
    def __init__(self, project: Path, local: bool) -> None:
        self._project, self._local = project, local

    def _path(self, name: str) -> Path:
        return calls.resolved_paths("write", {"filePath": name or "."}, str(self._project), local=self._local)[0]

    def label(self, name: str) -> str:
        return Path(os.path.relpath(self._path(name), self._project)).as_posix()

    def read(self, name: str) -> str | None:
        """A file's text, or None if there is none. A placeholder says why a text is not shown."""
        if not self._local:
            return None
        path = self._path(name)
        with suppress(OSError):
            if not path.exists():
                return None
            if path.is_file() and path.stat().st_size <= _LARGEST_FILE:
                return path.read_bytes().decode(errors="replace")
        return "(the old content is too large to show, or cannot be read)\n"


def _patch(given: Json, files: _Files) -> Iterator[str]:
    for section in re.split(r"(?m)^(?=\*\*\* (?:Add|Update|Delete) File:)", str(given["patchText"]))[1:]:
        (action, name), *moves = calls.patch_files({"patchText": section})
        label, body = files.label(name), [line for line in section.split("\n") if line[:1] in ("+", "-", " ", "@")]
        if action == "Add File":
            yield _unified(label, files.read(name), "".join(f"{line[1:]}\n" for line in body if line[0] == "+"))
        elif action == "Delete File":
            yield _unified(label, files.read(name) or "", None)
        else:
            target = files.label(moves[0][1]) if moves else label
            yield "".join(f"{line}\n" for line in (f"--- a/{label}", f"+++ b/{target}", *body))


def _alike(old: list[str], new: list[str]) -> int:
    """How many lines both start with."""
    return next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))


def _unified(label: str, before: str | None, after: str | None) -> str:
    from difflib import SequenceMatcher

    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text or "") for text in (before, after))
    lines = [f"--- {'/dev/null' if before is None else f'a/{label}'}\n"]
    lines += [f"+++ {'/dev/null' if after is None else f'b/{label}'}\n"]
    start = max(_alike(old, new) - _CONTEXT, 0)
    end = max(_alike(old[start:][::-1], new[start:][::-1]) - 2 * _CONTEXT, 0)
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    groups = [[("replace", 0, len(old), 0, len(new))]]
    if max(len(old), len(new)) <= _MOST_LINES_COMPARED:
        groups = [[*group] for group in SequenceMatcher(None, old, new).get_grouped_opcodes(_CONTEXT)]
    for group in groups:
        (_, a, _, c, _), (_, _, b, _, d) = group[0], group[-1]
        spans = [(a, b - a), (c, d - c)]
        lines.append("@@ -{} +{} @@\n".format(*(f"{start + first + bool(count)},{count}" for first, count in spans)))
        for tag, a, b, c, d in group:
            lines += [(" " if tag == "equal" else "-") + line for line in old[a:b]]
            lines += [f"+{line}" for line in new[c:d] if tag != "equal"]
    return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)
