"""Selects the chunks that a search covers, and ranks them by a mix of embedding and keyword scores."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._core import checks
from .._policy.gitignore import Rule, compile_rule
from ._chunks import LANGUAGES
from ._database import Table
from ._model import Vectors

_KEYWORD_SHARE = 0.35
_SHARE_FOR_ONE_WORD = 0.7  # A single word is usually a name, which keywords match better than a model does.
_SORTED_FIRST = 256

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None
Languages = str | Iterable[str] | None


class Scope(NamedTuple):
    """The paths and languages that a search is limited to. None means no limit."""

    paths: list[tuple[str, Rule | None]] | None
    languages: set[str] | None
    functions_only: bool

    @classmethod
    def of(cls, root: Path, path: Paths, language: Languages, functions_only: bool) -> Scope:
        paths = None if path is None else [_path_rule(root, each) for each in _listed("path", path)]
        languages = None if language is None else {_language(each) for each in _listed("language", language)}
        return cls(paths, languages, functions_only)

    def rows(self, table: Table) -> NDArray[np.intp]:
        wanted = table.is_function if self.functions_only else np.ones(len(table.ids), np.bool_)
        if self.paths is not None or self.languages is not None:
            files = [self._has(*file) for file in zip(table.paths, table.languages, strict=True)]
            wanted = wanted & np.array(files, np.bool_)[table.files]
        return np.flatnonzero(wanted)

    def _has(self, path: str, language: str) -> bool:
        if self.languages is not None and language not in self.languages:
            return False
        if self.paths is None:
            return True
        for text, rule in reversed(self.paths):
            if text == "." or f"{path}/".startswith(f"{text}/"):
                return True
            ends = [end for end, character in enumerate(path) if character == "/"] if rule else []
            if rule and (rule.covers(path, False) or any(rule.covers(path[:end], True) for end in ends)):
                return rule.ignores
        return all(rule and not rule.ignores for _, rule in self.paths) and bool(self.paths)


def _listed(name: str, value: object) -> list[object]:
    checks.instance(name, value, str | os.PathLike | Iterable, "a string or a list of them")
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _language(name: object) -> str:
    checks.choice("language", name := str(name).lower().replace("c++", "cpp").replace("c#", "csharp"), LANGUAGES)
    return name


def _path_rule(root: Path, given: object) -> tuple[str, Rule | None]:
    """Return the path as the index stores it, and its pattern if it may be one. `app/[id]` may be either."""
    checks.instance("path", given, str | os.PathLike, "a string or a list of them")
    path = Path(given)  # type: ignore[arg-type]
    if path.is_absolute() or ".." in path.parts:
        if not (path := (root / path).resolve()).is_relative_to(root):
            raise ValueError(f"path {str(given)!r} is outside {root}: write it relative to that folder")
        path = path.relative_to(root)
    text = path.as_posix()
    return text, compile_rule(text) if text[0] == "!" or set("*?[").intersection(text) else None


def ranked(
    table: Table, rows: NDArray[np.intp], query: str, vector: Vectors, matches: list[tuple[int, float]]
) -> Iterator[tuple[int, float]]:
    """Yield the id and score of each of these rows, best first."""
    meaning = (table.vectors @ vector)[rows]
    words = np.zeros(len(table.ids), np.float32)
    if matches:
        ids, bm25 = zip(*matches, strict=True)
        words[np.searchsorted(table.ids, ids)] = bm25
    share = _KEYWORD_SHARE if len(query.split()) > 1 else _SHARE_FOR_ONE_WORD
    # Models differ in how similar they find unrelated texts, so the mean similarity is subtracted.
    scores = (1 - share) * _scaled(meaning - meaning.mean()) + share * _scaled(words[rows])
    bar = np.partition(scores, -_SORTED_FIRST)[-_SORTED_FIRST] if len(scores) > _SORTED_FIRST else -np.inf
    for group in (scores >= bar, scores < bar):
        members = np.flatnonzero(group)
        for member in members[np.argsort(-scores[members], kind="stable")]:
            yield int(table.ids[rows[member]]), float(scores[member])


def _scaled(scores: Vectors) -> Vectors:
    best = float(scores.max())
    return scores / best if best > 1e-7 else np.zeros_like(scores)
