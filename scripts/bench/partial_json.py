"""Adding a chunk to `PartialJson` is constant work, however much has arrived before."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from opencorvus.tools import PartialJson

from . import Ratio, cpu_times

CHUNKS = 200_000
CHUNK = "sixteen letters "


def _adding_after(arrived: int) -> Callable[[], None]:
    partial = PartialJson()
    start = '{"content": "' + "x" * arrived

    def add() -> None:
        partial.reset()
        partial.add(start)
        for _ in range(CHUNKS):
            partial.add(CHUNK)

    return add


def measure() -> Iterator[Ratio]:
    late, early = cpu_times(_adding_after(50_000_000), _adding_after(0))
    yield Ratio("PartialJson.add after 50 MB, against a new one", late / CHUNKS * 1e9, early / CHUNKS * 1e9, "ns", 1.5)
