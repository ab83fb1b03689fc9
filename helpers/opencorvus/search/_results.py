"""The results of `CodeIndex`."""

from __future__ import annotations

from typing import Literal

from attrs import field, frozen

from .._values.plain import Plain

ChunkKind = Literal["function", "class", "text"]


@frozen
class CodeHit(Plain):
    """A part of a file that matches a query.

    Attributes:
        path: The file, as a POSIX path relative to the index's folder.
        start_line: The first line, counted from 1. A definition starts at its decorators or the comment above it.
        end_line: The last line, which is included.
        name: The function's or class's own name. Other text has "".
        score: The score relative to the query's other hits, at most 1. Even a poor best hit scores high.
        text: Those lines, as the file has them now.
        kind: "function" (a method too), "class" (a struct, interface, trait or enum too) or "text".
        parent: The name of the class or function that it belongs to, or "".
        language: The file's language, as `language=` takes it.
    """

    path: str
    start_line: int
    end_line: int
    name: str
    score: float
    text: str = field(repr=False)
    kind: ChunkKind = "text"
    parent: str = ""
    language: str = "text"

    def __str__(self) -> str:
        name = f"{self.parent}.{self.name}" if self.parent else self.name
        return f"{self.path}:{self.start_line}-{self.end_line} {name}".rstrip()


@frozen
class IndexUpdate(Plain):
    """What an update did. Paths are sorted, and relative to the index's folder.

    Attributes:
        added: The files that are new to the index.
        changed: The files that were indexed again.
        removed: The files that are gone, or are now ignored or skipped.
        skipped: The reason for each file that is left out although it is not ignored.
    """

    added: list[str]
    changed: list[str]
    removed: list[str]
    skipped: dict[str, str]


@frozen
class IndexProgress(Plain):
    """How far an update is: `done` of the `total` files that are new or changed are saved."""

    done: int
    total: int


@frozen
class IndexStats(Plain):
    """How many files, searchable pieces and functions an index has. Methods count as functions."""

    files: int
    chunks: int
    functions: int
