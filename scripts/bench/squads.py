"""Validating a workflow takes time in near-linear proportion to its size, whatever its shape."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from opencorvus.squads import Agent, Squad, SquadValidationError, Step, Workflow, analyze_topology

from . import Ratio, cpu_times

SMALL, LARGE = 1_000, 10_000
# The dependencies of a node, given its number and the number of nodes.
SHAPES: dict[str, Callable[[int, int], list[int]]] = {
    "chain": lambda node, size: [node + 1] * (node + 1 < size),
    "join": lambda node, size: [] if node else list(range(1, size)),
    "lattice": lambda node, size: [other for other in (node + 1, node + 7, node + 50) if other < size],
    "cycle": lambda node, size: [(node + 1) % size],
}


def _manifest(shape: str, size: int) -> dict[str, Any]:
    steps = [Step(f"n{n}", "baker", after=[f"n{other}" for other in SHAPES[shape](n, size)]) for n in range(size)]
    flow = Workflow("flow", steps)
    return Squad("bakery", summary="Bakes.", version="2026.01.15.1", agents=[Agent("baker")], workflows=[flow]).manifest


def _analyze(manifest: dict[str, Any], times: int) -> None:
    for _ in range(times):
        with suppress(SquadValidationError):  # The "cycle" shape is invalid on purpose.
            analyze_topology(manifest)


def measure() -> Iterator[Ratio]:
    for shape in SHAPES:
        large, small = cpu_times(
            partial(_analyze, _manifest(shape, LARGE), 1), partial(_analyze, _manifest(shape, SMALL), LARGE // SMALL)
        )
        yield Ratio(f"a {shape} of 10,000 nodes, against ten of 1,000", large * 1e3, small * 1e3, "ms", 2.5)
