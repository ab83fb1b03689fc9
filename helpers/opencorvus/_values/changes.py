"""What was done to a project's files."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import Literal

from attrs import asdict, field, frozen

from .._core import checks
from .wire import Json

_MOST_LINES_SHOWN = 400


@frozen
class ChangedFile:
    """A file that was added, modified or deleted. A move is a deletion and an addition.

    Attributes:
        path: Relative to the project, with `/` between folders.
        additions: How many lines were added. It is 0 for a binary file, as `deletions` is.
    """

    path: str
    status: Literal["added", "modified", "deleted"]
    additions: int = 0
    deletions: int = 0
    binary: bool = False


@frozen
class Changes:
    """The files that changed, and how. It is false when none did.

    Attributes:
        files: Sorted by path.
        patch: For `git apply`, binary files and modes included. It is bytes, because files may have any encoding.
        ignored: The changed files that git ignores. They may be secret, so they are in neither `files` nor `patch`.
            It also names the files that a file tool wrote outside the project.
        backup: After a rollback or an apply, the folder that keeps the replaced files for `corvus restore`.
    """

    files: list[ChangedFile]
    patch: bytes = field(repr=lambda patch: f"<{len(patch)} bytes>")
    ignored: list[str] = field(factory=list, eq=False)
    backup: Path | None = field(default=None, eq=False)

    @classmethod
    def of(cls, patch: bytes) -> Changes:
        """Read the output of `git diff --binary --no-renames`, with the usual `a/` and `b/` before its paths."""
        files: dict[str, ChangedFile] = {}
        for section in re.split(rb"(?m)^diff --git ", patch)[1:]:
            file = _file_of(section)
            if gone := files.get(file.path):  # git deletes and adds a file that became a link, or the reverse
                file = ChangedFile(file.path, "modified", file.additions, gone.deletions, file.binary or gone.binary)
            files[file.path] = file
        return cls([files[path] for path in sorted(files)], patch)

    @property
    def additions(self) -> int:
        """The lines added, in all files."""
        return sum(file.additions for file in self.files)

    @property
    def deletions(self) -> int:
        """The lines deleted, in all files."""
        return sum(file.deletions for file in self.files)

    def __bool__(self) -> bool:
        return bool(self.files)

    def __str__(self) -> str:
        count = len(self.files)
        return f"{count} file{'s' * (count != 1)} changed, +{self.additions} -{self.deletions}"

    def to_dict(self) -> Json:
        """The files and the totals, as plain JSON values. The patch is left out, since it need not be text."""
        return {"files": [asdict(f) for f in self.files], "additions": self.additions, "deletions": self.deletions}

    def _repr_markdown_(self) -> str:
        if not self:
            return "No files changed."
        rows = [
            f"| {_escape_markdown(file.path)} | {file.status} | "
            + ("binary |" if file.binary else f"+{file.additions} -{file.deletions} |")
            for file in self.files[:_MOST_LINES_SHOWN]
        ]
        readable = re.sub(rb"(?ms)^(?:index [^\n]*\n|GIT binary patch\n.*?(?=^diff --git |\Z))", b"", self.patch)
        lines = readable.decode(errors="replace").splitlines()
        diff = "\n".join(line[:500] for line in lines[:_MOST_LINES_SHOWN])
        fence = "`" + max(["``", *re.findall("`+", diff)], key=len)
        shown = [
            f"**{self}**",
            "",
            "| File | Status | Lines |",
            "|---|---|---|",
            *rows,
            "",
            f"{fence}diff",
            diff,
            fence,
        ]
        if len(lines) > _MOST_LINES_SHOWN:
            shown += ["", f"{len(lines) - _MOST_LINES_SHOWN} more lines are in `patch`."]
        return "\n".join(shown)


def check_paths(name: str, given: Iterable[str | os.PathLike[str]]) -> list[str]:
    """Check an argument that lists paths of a project, and return them with `/` between folders."""
    checks.instance(name, given, () if isinstance(given, str | bytes) else Iterable, "a list of paths")
    paths = list(given)
    for path in paths:
        checks.instance(f"an item of {name}", path, str | os.PathLike, "a path")
    return [PurePath(path).as_posix() for path in paths]


def _escape_markdown(text: str) -> str:
    """Text that Markdown shows as it is, on one line."""
    printable = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
    return re.sub(r"[\\`*_\[\]<>|&~$]", lambda found: f"&#{ord(found[0])};", printable)


def _file_of(section: bytes) -> ChangedFile:
    head, _, hunks = section.partition(b"\n@@ ")
    names = head.partition(b"\n")[0]
    name = names[: len(names) // 2]  # without renames, both halves name the same file
    if name.startswith(b'"'):
        name = codecs.decode(name[1:-1], "unicode_escape").encode("latin-1")
    return ChangedFile(
        name.removeprefix(b"a/").decode(errors="surrogateescape"),
        "added" if b"\nnew file mode " in head else "deleted" if b"\ndeleted file mode " in head else "modified",
        hunks.count(b"\n+"),
        hunks.count(b"\n-"),
        b"\nGIT binary patch\n" in head or b"\nBinary files " in head,
    )
