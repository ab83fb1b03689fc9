"""Updates an index from its folder. Each batch of files is saved atomically, so a killed update resumes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from hashlib import sha256
from pathlib import Path

from .._files.scan import TOO_LARGE, SkippedFileError, Tree, digest_of, scan
from ._chunks import HUGE, UnsearchableFileError, cut
from ._database import Entry, IndexDatabase, packed
from ._model import Embedder
from ._results import IndexProgress, IndexUpdate
from ._words import passage

_BATCH = 64


class _ModelChangedError(Exception):
    """The index was made with another model."""


def update(
    root: Path, store: IndexDatabase, embedder: Embedder, report: Callable[[IndexProgress], object]
) -> IndexUpdate:
    """Index the new and changed files, and drop the removed ones. The caller must hold the update lock."""
    with store.open() as db:
        last_scan, digests, was_skipped, is_complete = db.last_scan(), db.digests(), db.skipped(), db.is_complete()
    tree = scan(root, last_scan)
    tree.leave_out_secrets("a secret file, which is never indexed")
    _hash(tree, store)
    if tree.files != digests:
        try:
            _index_changes(tree, digests, store, embedder, report)
        except _ModelChangedError:
            with store.open(write=True) as db:
                db.forget_model()
            digests = dict.fromkeys(digests, "")
            _index_changes(tree, digests, store, embedder, report)
        is_complete = False

    skipped = was_skipped
    if not is_complete or tree.cache != last_scan:
        with store.open(write=True) as db:
            db.finish(tree.cache)
            skipped = db.skipped()
    reasons = {path: HUGE if why == TOO_LARGE else why for path, why in sorted((tree.skipped | skipped).items())}
    if is_complete:
        return IndexUpdate([], [], [], reasons)
    before, after = digests.keys() - was_skipped.keys(), tree.files.keys() - skipped.keys()
    changed = [path for path in before & after if digests[path] != tree.files[path]]
    return IndexUpdate(sorted(after - before), sorted(changed), sorted(before - after), reasons)


def _hash(tree: Tree, store: IndexDatabase) -> None:
    """Hash the files to index. Links and the index's own files are removed from the tree first."""
    left_out = list(tree.links)
    if (states := store.file.parents[1]).is_relative_to(tree.root):
        prefix = f"{states.relative_to(tree.root).as_posix()}/"
        left_out += [path for path in (*tree.files, *tree.unhashed) if path.startswith(prefix)]
    for path in left_out:
        tree.files.pop(path, None)
        tree.unhashed.pop(path, None)
    if tree.unhashed:
        tree.wait_for_clock_tick()
        tree.hash(list(tree.unhashed))


def _index_changes(
    tree: Tree,
    digests: dict[str, str],
    store: IndexDatabase,
    embedder: Embedder,
    report: Callable[[IndexProgress], object],
) -> None:
    due = sorted(path for path, digest in tree.files.items() if digests.get(path) != digest)
    if gone := digests.keys() - tree.files.keys():
        with store.open(write=True) as db:
            db.remove(gone)
    if due:
        report(IndexProgress(done := 0, len(due)))
    for entries, passages in _batches(tree, due):
        sample = embedder.sample() if passages else None
        with store.open() as db:
            if sample is not None and not db.matches_model(sample):
                raise _ModelChangedError
            vectors = db.vectors(entry.path for entry in entries)
        if new := [key for key in passages if key not in vectors]:
            vectors.update(zip(new, packed(embedder.vectors([passages[key] for key in new])), strict=True))
        with store.open(write=True) as db:
            db.save(entries, vectors, sample)
        report(IndexProgress(done := done + len(entries), len(due)))


def _batches(tree: Tree, paths: list[str]) -> Iterator[tuple[list[Entry], dict[bytes, str]]]:
    """Yield batches of files, each with its passages by digest."""
    entries: list[Entry] = []
    passages: dict[bytes, str] = {}
    for path in paths:
        digest = ""  # The digest stays empty if the file cannot be read, so that the next update tries again.
        try:
            content = tree.read(path)
            digest = digest_of(path, content)
            chunks, skipped = cut(path, content), ""
        except (SkippedFileError, UnsearchableFileError) as reason:
            chunks, skipped = [], str(reason)
        texts = [passage(path, chunk) for chunk in chunks]
        keys = [sha256(text.encode()).digest()[:16] for text in texts]
        passages.update(zip(keys, texts, strict=True))
        entries.append(Entry(path, digest, skipped, chunks, keys))
        if len(passages) >= _BATCH or path == paths[-1]:
            yield entries, passages
            entries, passages = [], {}
