"""Stores the index: an SQLite database of locations, vectors and keyword digests that only its owner can read."""

from __future__ import annotations

import json
import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from filelock import FileLock, Timeout
from numpy.typing import NDArray

from .._files.scan import ScanCache
from ..errors import OpenCorvusError, StoredDataError, WaitTimeoutError
from ._chunks import Chunk, language_of
from ._model import Vectors
from ._results import ChunkKind, IndexStats
from ._words import keywords

VERSION = 1
"""Increase this when the tables change, or when chunks, passages or terms are made differently."""

_SCHEMA = (
    "CREATE TABLE facts (name TEXT PRIMARY KEY, value) WITHOUT ROWID",
    "CREATE TABLE scan (id INTEGER PRIMARY KEY, cache TEXT)",
    "CREATE TABLE files (path TEXT PRIMARY KEY, digest TEXT, skipped TEXT) WITHOUT ROWID",
    "CREATE TABLE chunks (id INTEGER PRIMARY KEY, path, kind, name, parent, start_line, end_line, passage, vector)",
    "CREATE INDEX chunks_of_file ON chunks (path)",
    "CREATE VIRTUAL TABLE words USING fts5 (name, around, text, tokenize = ascii)",
    "CREATE VIRTUAL TABLE vocabulary USING fts5vocab (words, row)",
    f"PRAGMA user_version = {VERSION}",
)
_COLUMN_WEIGHTS = "4, 1, 1"
_MOST_MATCHES = 10_000


class DamagedIndexError(StoredDataError):
    """The index file was damaged and has been removed. Its contents can be rebuilt."""


class Entry(NamedTuple):
    """A file as it is to be saved. `passages` has the digest of what was embedded for each chunk."""

    path: str
    digest: str
    skipped: str
    chunks: list[Chunk]
    passages: list[bytes]


class Place(NamedTuple):
    path: str
    digest: str
    kind: ChunkKind
    name: str
    parent: str
    start_line: int
    end_line: int


class Table(NamedTuple):
    """All chunks in memory, in the order of their ids. `files` has each chunk's position in `paths`."""

    revision: str
    ids: NDArray[np.int64]
    vectors: Vectors
    is_function: NDArray[np.bool_]
    files: NDArray[np.int64]
    paths: list[str]
    languages: list[str]


class IndexDatabase:
    """The index's SQLite file. Each use opens its own connection, so threads and forked processes share none."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "index.sqlite"

    def _create(self) -> None:
        for folder in reversed(self.file.parents[:3]):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # An existing file is not touched, because closing a file that SQLite has open would drop its locks.
        if not self.file.exists():
            self.file.touch(mode=0o600)

    @contextmanager
    def updating(self, wait: float) -> Iterator[None]:
        """Hold the update lock, so that nothing is embedded twice. Searches are not blocked."""
        self._create()
        try:
            held = FileLock(self.file.with_suffix(".lock"), mode=0o600).acquire(timeout=wait)
        except Timeout:
            raise WaitTimeoutError(f"cannot lock the index: another update still runs after {wait:g} s") from None
        with held:
            yield

    @contextmanager
    def open(self, *, write: bool = False) -> Iterator[Transaction]:
        if not self.file.exists():
            self._create()
        try:
            with closing(sqlite3.connect(self.file, timeout=60, isolation_level=None)) as db:
                self._prepare(db)
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield Transaction(db)
                db.execute("COMMIT")
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self.file.unlink(missing_ok=True)
                raise DamagedIndexError(
                    f"cannot read {self.file}: it was damaged, and has been removed. Try again"
                ) from error
            raise OpenCorvusError(f"the index {self.file} cannot be used: {error}") from error

    def _prepare(self, db: sqlite3.Connection) -> None:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if not version:
            db.execute("BEGIN IMMEDIATE")
            if db.execute("PRAGMA user_version").fetchone() == (0,):
                for statement in _SCHEMA:
                    db.execute(statement)
            db.execute("COMMIT")
        elif version != VERSION:
            raise StoredDataError(
                f"cannot read {self.file}: it has format version {version}, and this SDK reads version {VERSION}. "
                "Upgrade the SDK, or delete the file to index afresh"
            )

    def copy_to(self, other: IndexDatabase) -> None:
        other._create()
        with self.open() as source, closing(sqlite3.connect(other.file)) as target:
            source.db.backup(target)


class Transaction:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def _fact(self, name: str) -> Any:
        return self.db.execute("SELECT max(value) FROM facts WHERE name = ?", (name,)).fetchone()[0]

    def _set_facts(self, **facts: object) -> None:
        self.db.executemany("REPLACE INTO facts VALUES (?, ?)", facts.items())

    def is_complete(self) -> bool:
        """Return whether the last update that changed something ran to its end."""
        return bool(self._fact("complete"))

    def last_scan(self) -> ScanCache:
        row = self.db.execute("SELECT cache FROM scan").fetchone()
        return ScanCache(**json.loads(row[0])) if row else ScanCache()

    def finish(self, scan: ScanCache) -> None:
        self.db.execute("REPLACE INTO scan VALUES (1, ?)", (json.dumps(vars(scan)),))
        self._set_facts(complete=True)

    def matches_model(self, sample: Vectors) -> bool:
        """Return whether the stored vectors come from the model of `sample`. Hosted models vary a little."""
        if (stored := self._fact("sample")) is None:
            return True
        known = np.frombuffer(stored, np.float32)
        return known.size == sample.size and bool(np.linalg.norm(known - sample.ravel()) < 0.15)

    def digests(self) -> dict[str, str]:
        return dict(self.db.execute("SELECT path, digest FROM files"))

    def skipped(self) -> dict[str, str]:
        return dict(self.db.execute("SELECT path, skipped FROM files WHERE skipped != ''"))

    def vectors(self, paths: Iterable[str]) -> dict[bytes, bytes]:
        """Return the stored vectors of these files, by the digests of their passages."""
        query = "SELECT passage, vector FROM chunks WHERE path = ?"
        return {passage: vector for path in paths for passage, vector in self.db.execute(query, (path,))}

    def remove(self, paths: Iterable[str]) -> None:
        rows = [(path,) for path in paths]
        self.db.executemany("DELETE FROM words WHERE rowid IN (SELECT id FROM chunks WHERE path = ?)", rows)
        self.db.executemany("DELETE FROM chunks WHERE path = ?", rows)
        self.db.executemany("DELETE FROM files WHERE path = ?", rows)
        self._set_facts(complete=False, revision=secrets.token_hex(8))

    def forget_model(self) -> None:
        """Drop all vectors. The files stay listed, with digests that no content has."""
        self.db.execute("DELETE FROM words")
        self.db.execute("DELETE FROM chunks")
        self.db.execute("UPDATE files SET digest = ''")
        self._set_facts(complete=False, revision=secrets.token_hex(8), sample=None)

    def save(self, entries: list[Entry], vectors: dict[bytes, bytes], sample: Vectors | None) -> None:
        self.remove(entry.path for entry in entries)
        if sample is not None and self._fact("sample") is None:
            self._set_facts(sample=sample.tobytes())
        for path, digest, skipped, chunks, passages in entries:
            self.db.execute("INSERT INTO files VALUES (?, ?, ?)", (path, digest, skipped))
            for chunk, passage in zip(chunks, passages, strict=True):
                row = (path, *chunk[:5], passage, vectors[passage])
                rowid = self.db.execute("INSERT INTO chunks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
                words = (rowid, *keywords(path, chunk))
                self.db.execute("INSERT INTO words (rowid, name, around, text) VALUES (?, ?, ?, ?)", words)

    def stats(self) -> IndexStats:
        counted = (
            "files WHERE skipped = ''",
            "chunks",
            "(SELECT DISTINCT path, name, start_line FROM chunks WHERE kind = 'function')",
        )
        return IndexStats(*(self.db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0] for rows in counted))

    def table(self, known: Table | None) -> Table:
        """Load all chunks, or return `known` if nothing has changed since it was loaded."""
        revision = self._fact("revision")
        if known and known.revision == revision:
            return known
        rows = self.db.execute("SELECT id, path, kind = 'function', vector FROM chunks ORDER BY id").fetchall()
        ids, paths, is_function, vectors = zip(*rows, strict=True) if rows else ((), (), (), ())
        numbers = {path: number for number, path in enumerate(dict.fromkeys(paths))}
        return Table(
            revision,
            np.array(ids, np.int64),
            np.frombuffer(b"".join(vectors), np.float16).astype(np.float32).reshape(len(rows), -1 if rows else 0),
            np.array(is_function, np.bool_),
            np.array([numbers[path] for path in paths], np.int64),
            list(numbers),
            [language_of(path) for path in numbers],
        )

    def bm25(self, terms: list[str]) -> list[tuple[int, float]]:
        """Score each chunk that contains a term. A large index drops the most common terms, which matter least."""
        query = "SELECT doc, term FROM vocabulary WHERE term = ?"
        kept: list[str] = []
        matches = 0
        for count, term in sorted(row for each in terms for row in self.db.execute(query, (each,))):
            if (matches := matches + count) <= _MOST_MATCHES or not kept:
                kept.append(term)
        query = f"SELECT rowid, -bm25(words, {_COLUMN_WEIGHTS}) FROM words WHERE words MATCH ?"
        return self.db.execute(query, (" OR ".join(kept),)).fetchall() if kept else []

    def place(self, chunk: int) -> Place:
        query = f"SELECT {', '.join(Place._fields)} FROM chunks JOIN files USING (path) WHERE id = ?"
        return Place(*self.db.execute(query, (chunk,)).fetchone())


def packed(vectors: Vectors) -> list[bytes]:
    """Encode vectors for storage. Half precision halves the file, and is enough for cosine similarity."""
    return [row.tobytes() for row in vectors.astype(np.float16)]
