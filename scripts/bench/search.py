"""Compares the quality of code search with BM25, and its cost with the unavoidable work. The model uses one core."""

from __future__ import annotations

import random
import re
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import bm25s
import numpy as np

from opencorvus.search import CodeIndex
from opencorvus.search._chunks import cut
from opencorvus.search._model import DEFAULT_MODEL, LocalModel
from opencorvus.search._words import passage, spaced

from . import Ratio, cpu_times
from ._docstrings import Question, strip_package
from .sync import _fill, _walk

PACKAGES = ("rich", "_pytest", "requests")  # the ranking was tuned on click and werkzeug
TARGET = 0.52
CHUNKS = 100_000


def _reciprocal_rank(question: Question, places: Iterable[tuple[str, int, int]]) -> float:
    """Return 1 / rank of the first hit that is the function itself. An enclosing function does not count."""
    right = (path == question.path and start <= question.line and end == question.end for path, start, end in places)
    return next((1 / rank for rank, is_right in enumerate(right, 1) if is_right), 0)


def _bm25(root: Path, questions: list[Question]) -> list[float]:
    """Score BM25 on whole functions with split identifiers, plus the names of their files and classes."""
    texts: dict[tuple[str, int, int], str] = {}
    for file in root.rglob("*.py"):
        path = file.relative_to(root).as_posix()
        for chunk in cut(path, file.read_bytes()):
            if chunk.kind == "function":
                place = (path, chunk.start_line, chunk.end_line)
                texts[place] = f"{texts[place]}\n{chunk.text}" if place in texts else passage(path, chunk)
    places, ranker = list(texts), bm25s.BM25()
    ranker.index(bm25s.tokenize([spaced(text) for text in texts.values()], show_progress=False), show_progress=False)
    queries = bm25s.tokenize([spaced(question.text) for question in questions], show_progress=False)
    found = ranker.retrieve(queries, k=10, show_progress=False).documents
    return [_reciprocal_rank(each, [places[row] for row in rows]) for each, rows in zip(questions, found, strict=True)]


def _quality(folder: Path, model: LocalModel) -> Iterator[Ratio]:
    ours: list[float] = []
    theirs: list[float] = []
    indexing = embedding = 0.0

    def timed(texts: list[str]) -> list[Any]:
        nonlocal embedding
        start = time.process_time()
        vectors = list(model(texts))
        embedding += time.process_time() - start
        return vectors

    for package in PACKAGES:
        questions = strip_package(package, root := folder / package)
        index = CodeIndex(root, embed=timed, state_dir=folder / "state")
        indexing += cpu_times(index.update, rounds=1)[0]
        index = CodeIndex(root, embed=model, state_dir=folder / "state")
        ranks = [
            _reciprocal_rank(each, [(hit.path, hit.start_line, hit.end_line) for hit in index.functions(each.text)])
            for each in questions
        ]
        ours += ranks
        theirs += (baseline := _bm25(root, questions))
        name = f"MRR@10 in {package}: {len(questions)} queries, {index.stats().functions} functions"
        yield Ratio(name, fmean(ranks), fmean(baseline), "")
    verdict = "" if fmean(ours) >= TARGET else ": MISSED"
    yield Ratio(f"MRR@10 of all, against BM25; at least {TARGET}{verdict}", fmean(ours), fmean(theirs), "")
    yield Ratio("indexing them, against embedding their chunks", indexing, embedding, "s", 1.3)


def _random_vectors(texts: list[str]) -> Any:
    """Return random vectors of the model's size. The first vector is always the same."""
    return np.random.default_rng(0).random((len(texts), 384), np.float32)


def _idle_update(folder: Path) -> Ratio:
    (root := folder / "idle").mkdir()
    _fill(root)
    index = CodeIndex(root, embed=_random_vectors, state_dir=folder / "state")
    index.update()
    update, walk = cpu_times(index.update, lambda: _walk(root))
    return Ratio("update of 10,000 unchanged files, against a walk with stat", update * 1e3, walk * 1e3, "ms", 3)


def _large_query(folder: Path, model: LocalModel) -> Ratio:
    """Time queries on a large index.

    Each chunk has the words of a real one, so that keywords match as often as in real code.
    """
    questions = [each.text for each in strip_package(PACKAGES[0], folder / "words")[::20]]
    real = [chunk for file in sorted((folder / "words").rglob("*.py")) for chunk in cut(file.name, file.read_bytes())]
    bodies = [" ".join(re.findall(r"\w+", chunk.text)) for chunk in real if chunk.kind == "function"]
    (root := folder / "large").mkdir()
    choose = random.Random(0).choice
    for number in range(CHUNKS // 20):
        source = "".join(f'def f{each}(): "{choose(bodies)[:1100]}"\n' for each in range(20))
        (root / f"file{number}.py").write_text(source, encoding="utf-8")
    # Queries come one at a time, and get the real model.
    index = CodeIndex(
        root, embed=lambda texts: (_random_vectors if texts[1:] else model)(texts), state_dir=folder / "state"
    )
    index.update()
    matrix = _random_vectors([""] * index.stats().chunks)
    search, bare = cpu_times(
        lambda: [index.search(question) for question in questions],
        lambda: [matrix @ next(iter(model([question]))) for question in questions],
        rounds=3,
    )
    name = f"query over {len(matrix):,} chunks, against embedding and a product"
    return Ratio(name, search * 1e3 / len(questions), bare * 1e3 / len(questions), "ms", 3)


def measure() -> Iterator[Ratio]:
    model = LocalModel(DEFAULT_MODEL, 1)
    list(model(["load"]))
    with tempfile.TemporaryDirectory() as folder:
        yield from _quality(Path(folder), model)
        yield _idle_update(Path(folder))
        yield _large_query(Path(folder), model)
