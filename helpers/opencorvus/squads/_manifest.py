"""Validation of a manifest: first its shape, then the graph of each workflow."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from ._builders import Squad
from ._schema import Manifest, Node
from ._terms import Faults, one_of

SquadLike = Mapping[str, Any] | Squad
S = TypeVar("S", bound=SquadLike)


def validate_manifest(manifest: S) -> S:
    """Validate a manifest's shape and the graphs of its workflows.

    Args:
        manifest: A manifest or a `Squad`.

    Returns:
        `manifest`, unchanged.

    Raises:
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    read_manifest(manifest)
    return manifest


def read_manifest(manifest: object) -> Manifest:
    faults = Faults()
    parsed = parse_manifest(manifest, "manifest", faults)
    if parsed is None or faults:
        raise faults.error()
    return parsed


def parse_manifest(manifest: object, root: str, faults: Faults) -> Manifest | None:
    """Note the manifest's faults. Give None if they are in its shape."""
    parsed = faults.parse(Manifest, manifest.manifest if isinstance(manifest, Squad) else manifest, root)
    if parsed is None:
        return None
    agents = parsed.capability_projection.agents
    for workflow_id, workflow in parsed.capability_projection.virtual_workflows.items():
        place = f"{root}.capability_projection.virtual_workflows.{workflow_id}.nodes"
        for name, node in workflow.nodes.items():
            if node.agent_id not in agents:
                faults.add(f"{place}.{name}.agent_id", f"there is no agent {node.agent_id!r}; {one_of(agents)}")
            for other in node.depends_on:
                if other == name:
                    faults.add(f"{place}.{name}.depends_on", f"{name!r} depends on itself; remove that dependency")
                elif other not in workflow.nodes:
                    message = f"this workflow has no node {other!r}; {one_of(workflow.nodes)}"
                    faults.add(f"{place}.{name}.depends_on", message)
        for cycle in _cycles(workflow.nodes):
            names = cycle if len(cycle) <= 50 else [*cycle[:25], f"({len(cycle) - 50} more)", *cycle[-25:]]
            message = f"dependency cycle {' -> '.join([*names, cycle[0]])}; remove one of these dependencies"
            faults.add(f"{place}.{cycle[0]}.depends_on", message)
    return parsed


def _cycles(nodes: Mapping[str, Node]) -> Iterator[list[str]]:
    """Cycles that share no node, by one depth-first walk without recursion."""
    unvisited = {name: iter(node.depends_on) for name, node in nodes.items()}
    for start in sorted(nodes):
        trail, position = [start], {start: 0}
        while trail and trail[-1] in unvisited:
            other = next(unvisited[trail[-1]], None)
            if other is None:
                del unvisited[trail.pop()]
            elif other not in unvisited or other == trail[-1]:
                continue
            elif other in position:
                cycle = trail[position[other] :]
                yield cycle
                for _ in cycle:
                    del unvisited[trail.pop()]
            else:
                position[other] = len(trail)
                trail.append(other)
