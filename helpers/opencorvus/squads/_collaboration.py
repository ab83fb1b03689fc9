"""Validates collaborations, in which several squads run stages in turn and pass their outputs on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict

from ._manifest import SquadLike, parse_manifest
from ._schema import Manifest
from ._validation import AtLeastOne, Faults, Id, Ids, NonBlank, VersionOne, distinct_by, one_of, show

D = TypeVar("D", bound=Mapping[str, Any])


class ExtensibleModel(BaseModel):
    model_config = ConfigDict(strict=True, extra="ignore", defer_build=True)


class Stage(ExtensibleModel):
    id: Id
    squad_id: Id
    workflow_id: Id
    depends_on: Ids
    consumes: Ids
    produces: Annotated[Ids, AtLeastOne]


class Collaboration(ExtensibleModel):
    schema_version: VersionOne
    stage_execution: Literal["mission_task"]
    id: Id
    label: NonBlank
    inputs: Ids
    outputs: Ids
    stages: Annotated[list[Stage], AtLeastOne, distinct_by("id")]


def validate_collaboration(*, definition: D, manifests: Sequence[SquadLike]) -> D:
    """Validate a collaboration, whose stages hand work from one squad to the next.

    Args:
        definition: The collaboration.
        manifests: The squads that its stages name.

    Returns:
        `definition`, unchanged.

    Raises:
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    faults = Faults()
    squads = parse_manifests(manifests, faults)
    parsed = faults.parse(Collaboration, definition, "definition")
    if parsed is None or faults:
        raise faults.error()
    check_stages(parsed, squads, "definition", faults)
    faults.raise_any()
    return definition


def items_with_paths(items: object, root: str, faults: Faults) -> list[tuple[str, object]]:
    """Return each item of a list argument with its diagnostic path, or record a fault if it is not a list."""
    if not isinstance(items, list | tuple):
        faults.add(root, f"is {show(items)}; it must be a list")
        return []
    return [(f"{root}.{index}", item) for index, item in enumerate(items)]


def parse_manifests(manifests: object, faults: Faults) -> dict[str, Manifest]:
    squads: dict[str, Manifest] = {}
    for place, manifest in items_with_paths(manifests, "manifests", faults):
        parsed = parse_manifest(manifest, place, faults)
        if parsed and squads.setdefault(parsed.id, parsed) is not parsed:
            faults.add(f"{place}.id", f"an earlier manifest is also {parsed.id!r}; keep one, or change an id")
    return squads


def check_stages(collaboration: Collaboration, squads: Mapping[str, Manifest], root: str, faults: Faults) -> None:
    producers: dict[str, str] = {}
    available_after: dict[str, set[str]] = {}
    for index, stage in enumerate(collaboration.stages):
        place = f"{root}.stages.{index}"
        if stage.squad_id not in squads:
            faults.add(f"{place}.squad_id", f"there is no manifest for {stage.squad_id!r}; {one_of(squads)}")
        elif stage.workflow_id not in (known := squads[stage.squad_id].capability_projection.virtual_workflows):
            faults.add(f"{place}.workflow_id", f"the squad has no workflow {stage.workflow_id!r}; {one_of(known)}")

        available = set(collaboration.inputs)
        for other in stage.depends_on:
            if other not in available_after:
                faults.add(f"{place}.depends_on", f"{other!r} is not an earlier stage; put it before {stage.id!r}")
            available |= available_after.get(other, set())
        for item in set(stage.consumes) - available:
            faults.add(f"{place}.consumes", f"{item!r} is out of reach; make it an input, or depend on its producer")
        for item in stage.produces:
            if producers.setdefault(item, stage.id) != stage.id:
                faults.add(f"{place}.produces", f"{producers[item]!r} already produces {item!r}; rename one")
        available_after[stage.id] = available.union(stage.produces)
    for item in set(collaboration.outputs) - producers.keys():
        faults.add(f"{root}.outputs", f"no stage produces {item!r}; remove it, or add it to a stage's produces")
