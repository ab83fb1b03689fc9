"""Defines `CodeIndex`, the public interface of code search."""

from __future__ import annotations

import copy
import errno
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from .._core import checks
from .._core.state import state_folder
from .._files.scan import SkippedFileError, Tree, digest_of
from ..tools import Tool, ToolError, tool
from ._extra import needs_extra
from ._results import CodeHit, IndexProgress, IndexStats, IndexUpdate
from ._tool import format_hits, hidden_by_policy

with needs_extra():
    from ._chunks import language_of, lines_of
    from ._database import DamagedIndexError, IndexDatabase, Place, Table
    from ._model import DEFAULT_MODEL, Embed, Embedder, LocalModel
    from ._ranking import Languages, Paths, Scope, ranked
    from ._update import update
    from ._words import query_terms

T = TypeVar("T")

_MOST_FOR_AGENT = 20


class CodeIndex:
    """Finds code in a folder by what it does, with an embedding model and keywords together.

    It covers the files that git does not ignore. The index holds places, names and vectors, but no source text. It is
    safe to share between threads and processes. Its methods block, so async code calls them in `asyncio.to_thread`.

    Args:
        root: The folder to search.
        model: An ONNX embedding model: its name on Hugging Face, or a folder. The default is
            `Xenova/all-MiniLM-L6-v2` (23 MB). A named model is downloaded on first use, and runs on this machine.
        embed: A function to use instead, which gives a vector for each of a list of at most 64 texts. It gets the
            queries and the folder's source. If its vectors change, as with a new model, the index is made again.
        state_dir: Where to keep the index. The default is the SDK's state folder.
        threads: How many cores the model may use. The default is all.
        wait: How many seconds to wait for another update of this index to end.

    Raises:
        ImportError: The `search` extra is not installed.
        NotADirectoryError: `root` is no folder.
        ValueError: The options do not fit together, or `model` is a folder without a model.

    Example:
        ```python
        for hit in CodeIndex(".").search("where are passwords checked?"):
            print(hit.path, hit.start_line, hit.name)
        ```
    """

    def __init__(
        self,
        root: str | os.PathLike[str] = ".",
        *,
        model: str | os.PathLike[str] | None = None,
        embed: Embed | None = None,
        state_dir: str | os.PathLike[str] | None = None,
        threads: int | None = None,
        wait: float = 600,
    ) -> None:
        checks.instance("root", root, str | os.PathLike, "a folder's path")
        checks.instance("model", model, str | os.PathLike | None, "a model's name or folder")
        checks.instance("state_dir", state_dir, str | os.PathLike | None, "a folder's path")
        checks.function("embed", embed)
        checks.number("wait", wait, zero=True)
        if threads is not None:
            checks.number("threads", threads, whole=True)
        if embed is not None and (model is not None or threads is not None):
            raise ValueError("embed= cannot be combined with model= or threads=, because it replaces the local model")
        self.root = Path(root).expanduser().resolve()
        if not self.root.is_dir():
            raise NotADirectoryError(errno.ENOTDIR, "There is no folder to search", str(root))
        name = None
        if embed is None:
            embed = local = LocalModel(DEFAULT_MODEL if model is None else model, threads)
            name = local.name
        states = (state_folder() if state_dir is None else Path(state_dir).expanduser()).resolve() / "search"
        self._store = IndexDatabase(states / sha256(json.dumps([str(self.root), name]).encode()).hexdigest()[:32])
        self._embedder = Embedder(embed)
        self._wait = wait
        self._table: Table | None = None

    def __repr__(self) -> str:
        return f"CodeIndex({str(self.root)!r})"

    def update(self, *, on_progress: Callable[[IndexProgress], object] | None = None) -> IndexUpdate:
        """Index new and changed files, and drop those that are gone. Only changed code is embedded again.

        Work is saved as it goes, so an update that was killed resumes. Binary, minified and huge files are skipped.

        Args:
            on_progress: Called before the first file, and after each batch. It is not called if no file has changed.

        Returns:
            The paths that were added, changed and removed, and those that are skipped.

        Raises:
            OpenCorvusError: The model cannot be downloaded or loaded.
            WaitTimeoutError: Another update was still running after `wait` seconds.
            StoredDataError: A newer version of the SDK wrote the index.
        """
        checks.function("on_progress", on_progress)
        with self._store.updating(self._wait):
            return self._update(on_progress)

    def search(self, query: str, limit: int = 10, *, path: Paths = None, language: Languages = None) -> list[CodeHit]:
        """Find the functions, classes and other text that best match a query.

        Each search updates the index first, so it finds new code, and a hit is never stale.

        Args:
            query: What to look for, in words or as an identifier.
            limit: The maximum number of hits.
            path: Look only in this file or folder, or in a gitignore pattern such as `*.py` or `!tests`, or a list.
            language: Look only in this language, such as "python" or "cpp", or in a list of them.

        Returns:
            The hits, best first.

        Raises:
            ValueError: The query is empty, the language is unknown, or the path is outside the folder.
            OpenCorvusError: As for `update()`.
        """
        return self._find(query, limit, Scope.of(self.root, path, language, False))

    def functions(
        self, query: str, limit: int = 10, *, path: Paths = None, language: Languages = None
    ) -> list[CodeHit]:
        """Find the functions and methods that best match a query. Otherwise it is the same as `search()`."""
        return self._find(query, limit, Scope.of(self.root, path, language, True))

    def stats(self) -> IndexStats:
        """Count the files, chunks and functions that the index has, as of the last update."""

        def count() -> IndexStats:
            with self._store.open() as db:
                return db.stats()

        return _retry_if_damaged(count)

    def tool(self, *, name: str = "semantic_search") -> Tool[..., str]:
        """Return the search as a tool for an agent. The tool gives short results.

        Each call updates the index, so the agent finds its own edits. Call `update()` before the run, since the first
        one is slow. Files that the run's `Policy(hide=)` covers are never shown.

        Args:
            name: The tool's name, as the model sees it.

        Returns:
            A tool for `tools=`.
        """

        def semantic_search(query: str, path: str | None = None, language: str | None = None, limit: int = 5) -> str:
            """Find code in the project by what it does, when you do not know its name or its file.

            Gives the best places, each with its lines and its start. Read a file for the rest.

            Args:
                query: What the code does, in plain words, such as "check a user's password".
                path: Look only in this folder, file or glob.
                language: Look only in this language, such as "python".
                limit: The most results, up to 20.
            """
            try:
                scope = Scope.of(self.root, path or None, language or None, False)
                checks.text("query", query)
                checks.number("limit", limit, whole=True)
            except ValueError as error:
                raise ToolError(str(error)) from None
            hits = self._find(query, min(limit, _MOST_FOR_AGENT), scope, hidden_by_policy(self.root))
            return format_hits(hits, self.root)

        return tool(semantic_search, name=name)

    @contextmanager
    def _for_checkout(self, root: Path) -> Iterator[CodeIndex]:
        """Yield a temporary index of another copy of the folder. It starts with this index's vectors."""
        with TemporaryDirectory() as states:
            other = copy.copy(self)
            other.root, other._store = root.resolve(), IndexDatabase(Path(states, "search", "checkout"))
            self._store.copy_to(other._store)
            yield other

    def _update(self, on_progress: Callable[[IndexProgress], object] | None) -> IndexUpdate:
        return _retry_if_damaged(
            partial(update, self.root, self._store, self._embedder, on_progress or (lambda _: None))
        )

    def _find(
        self, query: str, limit: int, scope: Scope, hidden: Callable[[str], bool] = lambda path: False
    ) -> list[CodeHit]:
        checks.text("query", query)
        checks.number("limit", limit, whole=True)
        query = query.encode(errors="replace").decode()
        vector, sample = self._embedder.vectors([query])[0], self._embedder.sample()

        def find_hits() -> list[CodeHit]:
            """Search the index. A file that has changed since the update is skipped."""
            hits: dict[Place, CodeHit] = {}
            read = cache(self._lines)
            with self._store.open() as db:
                table = self._table = db.table(self._table)
                if not len(rows := scope.rows(table)):
                    return []
                for chunk, score in ranked(table, rows, query, vector, db.bm25(query_terms(query))):
                    place = db.place(chunk)
                    if place in hits or hidden(place.path):
                        continue
                    if (lines := read(place.path, place.digest)) is not None:
                        hits[place] = _hit(place, score, lines)
                    if len(hits) == limit:
                        break
            return list(hits.values())

        def update_and_find() -> list[CodeHit]:
            with self._store.open() as db:
                has_other_model = not db.matches_model(sample)
            if has_other_model:
                with self._store.open(write=True) as db:
                    db.forget_model()
            self._update(None)
            return find_hits()

        with self._store.updating(self._wait):
            return _retry_if_damaged(update_and_find)

    def _lines(self, path: str, digest: str) -> list[str] | None:
        """Return a file's lines, or None if the file no longer has this digest."""
        try:
            content = Tree(self.root).read(path)
        except SkippedFileError:
            return None
        return lines_of(content) if digest_of(path, content) == digest else None


def _hit(place: Place, score: float, lines: list[str]) -> CodeHit:
    path, _, kind, name, parent, start, end = place
    return CodeHit(path, start, end, name, score, "\n".join(lines[start - 1 : end]), kind, parent, language_of(path))


def _retry_if_damaged(work: Callable[[], T]) -> T:
    try:
        return work()
    except DamagedIndexError:
        return work()
