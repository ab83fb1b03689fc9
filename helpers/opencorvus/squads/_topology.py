"""Analyses which steps of a workflow can run in parallel, and draws the workflow."""

from __future__ import annotations

from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import Any, Literal

from ._manifest import SquadLike, read_manifest
from ._schema import Strategy, Workflow, WorkflowV2

Structure = Literal["flat_planner_parallel_workers", "parallel_workers_join", "dependency_dag", "cyclic", "empty"]


@dataclass(frozen=True)
class Wave:
    """The nodes whose longest chain of dependencies has `depth` links."""

    depth: int
    node_ids: list[str]


@dataclass(frozen=True)
class Topology:
    """The analysis of one workflow. `critical_path` is one of its longest chains, in running order.

    In version 2 a workflow may have no nodes, and cycles unless its `strategy` is "dag". The waves and the critical
    path are then those of a first pass, without the dependencies that lead back. `loops` has these, each as a node and
    the earlier one that depends on it.
    """

    workflow_id: str
    node_count: int
    waves: list[Wave]
    initial_frontier_node_ids: list[str]
    join_node_ids: list[str]
    critical_path_node_count: int
    maximum_parallel_width: int
    structure: Structure
    planner_node_id: str | None
    parallel_worker_node_ids: list[str]
    critical_path: list[str]
    strategy: Strategy = "dag"
    loops: list[tuple[str, str]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """Return the same object as the JavaScript SDK, which has no `critical_path`, `strategy` or `loops`."""
        result = {key: list(value) if isinstance(value, list) else value for key, value in vars(self).items()}
        del result["critical_path"], result["strategy"], result["loops"]
        return result | {"waves": [{"depth": wave.depth, "node_ids": list(wave.node_ids)} for wave in self.waves]}


def analyze_topology(manifest: SquadLike) -> list[Topology]:
    """Validate a manifest, and analyse its workflows.

    Args:
        manifest: A manifest or a `Squad`.

    Returns:
        A `Topology` for each workflow, in order of id.

    Raises:
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    workflows = read_manifest(manifest).capability_projection.virtual_workflows
    return [_analyze(name, workflows[name]) for name in sorted(workflows)]


def to_mermaid(manifest: SquadLike, workflow_id: str | None = None) -> str:
    """Draw a workflow as a Mermaid flowchart, with a box for each wave and the critical path in bold.

    Args:
        manifest: A manifest or a `Squad`.
        workflow_id: It may be left out when the squad has one workflow.

    Returns:
        The flowchart's source text.

    Raises:
        ValueError: `workflow_id` names none of the squad's workflows.
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    workflows = read_manifest(manifest).capability_projection.virtual_workflows
    if workflow_id is None and len(workflows) == 1:
        (workflow_id,) = workflows
    if workflow_id is None or workflow_id not in workflows:
        raise ValueError(f"workflow_id is {workflow_id!r}; this squad's workflows are {sorted(workflows)}")
    nodes = workflows[workflow_id].nodes
    topology = _analyze(workflow_id, workflows[workflow_id])
    # Mermaid would read an id such as "end" as a keyword.
    key = {name: f"n{index}" for index, name in enumerate(name for wave in topology.waves for name in wave.node_ids)}
    arrows = dict.fromkeys(pairwise(topology.critical_path), "==>") | dict.fromkeys(topology.loops, "-.->")
    lines = []
    for wave in topology.waves:
        lines.append(f'subgraph wave{wave.depth} ["Wave {wave.depth + 1}"]')
        lines += [f'    {key[name]}["{name}<br/>({nodes[name].agent_id})"]' for name in wave.node_ids]
        lines.append("end")
    for name in key:
        for other in nodes[name].depends_on:
            lines.append(f"{key[other]} {arrows.get((other, name), '-->')} {key[name]}")
    if nodes:
        lines.append("classDef critical stroke-width:3px")
        lines.append(f"class {','.join(key[name] for name in topology.critical_path)} critical")
    return "flowchart LR\n" + "".join(f"    {line}\n" for line in lines)


def _loops(needs: dict[str, list[str]]) -> set[tuple[str, str]]:
    """Return the dependencies that close a cycle.

    The search starts at the nodes without dependencies, and then takes the others in their declared order.
    """
    followers: dict[str, list[str]] = {name: [] for name in needs}
    for name, others in needs.items():
        for other in others:
            followers[other].append(name)
    loops, seen = set(), set()
    for start in sorted(needs, key=lambda name: bool(needs[name])):
        trail = {} if start in seen else {start: iter(followers[start])}
        seen.add(start)
        while trail:
            last = next(reversed(trail))
            if (follower := next(trail[last], None)) is None:
                trail.popitem()
            elif follower in trail:
                loops.add((last, follower))
            elif follower not in seen:
                seen.add(follower)
                trail[follower] = iter(followers[follower])
    return loops


def _analyze(workflow_id: str, workflow: Workflow | WorkflowV2) -> Topology:
    needs = {name: node.depends_on for name, node in workflow.nodes.items()}
    if loops := set() if workflow.strategy == "dag" else _loops(needs):
        needs = {name: [other for other in others if (other, name) not in loops] for name, others in needs.items()}
    sorter = TopologicalSorter(needs)
    sorter.prepare()
    waves: list[list[str]] = []
    while ready := sorter.get_ready():
        waves.append(sorted(ready))
        sorter.done(*ready)

    path = [waves[-1][0]] if waves else []
    for wave in reversed(waves[:-1]):
        path.append(min(set(wave).intersection(needs[path[-1]])))

    structure: Structure = "cyclic" if loops else "dependency_dag" if waves else "empty"
    if len(waves) == 2 and not loops:
        first, second = waves
        if len(first) == 1 < len(second):
            structure = "flat_planner_parallel_workers"
        elif len(second) == 1 < len(first) and needs[second[0]] == first:
            structure = "parallel_workers_join"
    planned = structure == "flat_planner_parallel_workers"
    return Topology(
        workflow_id=workflow_id,
        node_count=len(needs),
        waves=[Wave(depth, names) for depth, names in enumerate(waves)],
        initial_frontier_node_ids=list(waves[0]) if waves else [],
        join_node_ids=sorted(name for name, others in needs.items() if len(others) > 1),
        critical_path_node_count=len(waves),
        maximum_parallel_width=max(map(len, waves), default=0),
        structure=structure,
        planner_node_id=waves[0][0] if planned else None,
        parallel_worker_node_ids=list(waves[1]) if planned else [],
        critical_path=path[::-1],
        strategy=workflow.strategy,
        loops=sorted(loops),
    )
