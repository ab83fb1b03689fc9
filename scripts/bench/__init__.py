"""Benchmarks. Each module here has a `measure()` that yields `Ratio`s of the SDK to a baseline from the same run."""

from __future__ import annotations

import random
import statistics
import time
from collections.abc import Callable
from typing import NamedTuple


class Ratio(NamedTuple):
    """A measurement and its baseline. `limit` is the highest acceptable ratio between them."""

    name: str
    value: float
    baseline: float
    unit: str
    limit: float | None = None


def cpu_times(*works: Callable[[], object], rounds: int = 7) -> list[float]:
    """Return the lowest CPU time of each function, in seconds.

    The functions run in rotation, so that noise affects them equally.
    """
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            start = time.process_time()
            work()
            best[index] = min(best[index], time.process_time() - start)
    return best


def median_times(*works: Callable[[], object], rounds: int) -> list[float]:
    """Return the median wall time of each function in milliseconds, after one round to warm up.

    The order is shuffled, because a server does cleanup work after a turn.
    """
    times: dict[object, list[float]] = {work: [] for work in works}
    order = random.Random(0)
    for _ in range(rounds + 1):
        for work in order.sample(works, len(works)):
            start = time.perf_counter()
            work()
            times[work].append((time.perf_counter() - start) * 1000)
    return [statistics.median(taken[1:]) for taken in times.values()]
