"""Validates a manifest: first its shape, then its references and the graph of each workflow."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar, cast

from ._builders import Squad
from ._refs import REGISTRY, Ref, read_ref
from ._schema import MANIFESTS, Manifest, ManifestV2, Node
from ._validation import Faults, one_of

SquadLike = Mapping[str, Any] | Squad
S = TypeVar("S", bound=SquadLike)


def validate_manifest(manifest: S) -> S:
    """Validate a manifest of version 1 or 2: its shape, its sets and the graphs of its workflows.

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
    """Parse a manifest and record its faults. Return None if its shape is invalid."""
    plain = manifest.manifest if isinstance(manifest, Squad) else manifest
    parsed = cast(Manifest | None, faults.parse(MANIFESTS, plain, root))
    if parsed is None:
        return None
    if isinstance(parsed, ManifestV2):
        _check_refs(parsed, root, faults)
    agents = parsed.capability_projection.agents
    for workflow_id, workflow in parsed.capability_projection.virtual_workflows.items():
        place = f"{root}.capability_projection.virtual_workflows.{workflow_id}.nodes"
        for name, node in workflow.nodes.items():
            if node.agent_id not in agents:
                faults.add(f"{place}.{name}.agent_id", f"there is no agent {node.agent_id!r}; {one_of(agents)}")
            for other in node.depends_on:
                if other == name and workflow.strategy == "dag":
                    faults.add(f"{place}.{name}.depends_on", f"{name!r} depends on itself; remove that dependency")
                elif other not in workflow.nodes:
                    message = f"this workflow has no node {other!r}; {one_of(workflow.nodes)}"
                    faults.add(f"{place}.{name}.depends_on", message)
        for cycle in _cycles(workflow.nodes) if workflow.strategy == "dag" else ():
            names = cycle if len(cycle) <= 50 else [*cycle[:25], f"({len(cycle) - 50} more)", *cycle[-25:]]
            message = f"dependency cycle {' -> '.join([*names, cycle[0]])}; remove one of these dependencies"
            faults.add(f"{place}.{cycle[0]}.depends_on", message)
    return parsed


def _check_refs(manifest: ManifestV2, root: str, faults: Faults) -> None:
    sets = manifest.capability_sets
    granting = {root + place.removeprefix("manifest"): member for _, place, member in manifest.members()}
    lists = {f"{place}.capability_refs": member.capability_refs for place, member in granting.items()}
    lists |= {f"{root}.capability_sets.{name}.member_refs": each.member_refs for name, each in sets.items()}
    listed: set[Ref] = set()
    for place, texts in lists.items():
        for index, ref in enumerate(map(read_ref, texts)):
            listed.add(ref)
            if ref.source == "package" and ref.owner != manifest.id:
                faults.add(f"{place}.{index}", f"has the owner {ref.owner!r}; use the squad's id, {manifest.id!r}")
            if ref.kind != "capability_set":
                continue
            if place.endswith(".member_refs"):
                faults.add(f"{place}.{index}", "is a set within a set; list its members instead")
            elif ref.source == "package" and ref.name not in sets:
                faults.add(f"{place}.{index}", f"there is no capability set {ref.name!r}; {one_of(sets)}")
            elif ref.source != "package" and (ref.source, ref.owner) != ("platform", REGISTRY):
                faults.add(f"{place}.{index}", f"a set of the server has the source platform and the owner {REGISTRY}")
    for name in sets.keys() - {ref.name for ref in listed if ref[:2] == ("capability_set", "package")}:
        faults.add(f"{root}.capability_sets.{name}", "is unused; remove it, or give it to the scheduler or an agent")
    tools = sorted(str(ref) for ref in listed if ref[:3] == ("tool", "package", manifest.id))
    for kind, publisher in manifest.artifact_publishers.items():
        place = f"{root}.artifact_publishers.{kind}"
        if not kind.startswith(f"{manifest.id}/") or kind == f"{manifest.id}/":
            faults.add(place, f"is not a type of this squad; write {manifest.id}/<type>")
        if publisher is not None and publisher not in tools:
            faults.add(place, f"no member is granted {publisher} as a tool of the package; {one_of(tools)}")


def _cycles(nodes: Mapping[str, Node]) -> Iterator[list[str]]:
    """Yield cycles that share no node, using one depth-first search without recursion."""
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
