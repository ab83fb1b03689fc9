"""Validates source-capabilities records, which map the parts of an outside pipeline to squads."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal

from ._collaboration import Collaboration, D, ExtensibleModel, check_stages, items_with_paths, parse_manifests
from ._manifest import SquadLike
from ._schema import Manifest, ManifestV2
from ._validation import (
    AtLeastOne,
    Distinct,
    Faults,
    Id,
    NonBlank,
    Path,
    VersionOne,
    distinct_by,
    is_whole,
    one_of,
    rule,
    show,
)

Count = Annotated[Any, rule(lambda value: is_whole(value) and value >= 1, "use a whole number of 1 or more")]
Digest = Annotated[str, rule(re.compile(r"[0-9a-f]{64}").fullmatch, "use 64 lower-case hex digits")]
Note = Annotated[Any, rule(lambda value: value is not None, "leave it out instead")]


class Pipeline(ExtensibleModel):
    path: Path
    version: NonBlank


class Surface(ExtensibleModel):
    id: Id
    description: NonBlank


class Owner(ExtensibleModel):
    squad_id: str
    agent_id: str


class Closure(ExtensibleModel):
    id: NonBlank
    source: Path
    target: Path
    file_count: Count
    source_sha256: Digest
    target_sha256: Digest
    normalization: Note = None


class Replacement(ExtensibleModel):
    id: NonBlank
    source: Path
    owners: Annotated[list[Owner], AtLeastOne]
    surfaces: Annotated[list[NonBlank], AtLeastOne, Distinct]


class RoleCapability(ExtensibleModel):
    id: NonBlank
    source: Path
    owner: Owner
    target_skill: str


class AssetOwner(ExtensibleModel):
    kind: Literal["squad", "collaboration", "platform"]
    # Only the id that `kind` selects is read. The others are ignored like any unknown key.
    squad_id: Any = None
    collaboration_id: Any = None
    surface_id: Any = None


class Asset(ExtensibleModel):
    id: str
    source: Path
    file_count: Count
    sha256: Digest
    owners: Annotated[list[AssetOwner], AtLeastOne]
    excluded_globs: list[Path] = []  # noqa: RUF012  (pydantic copies it)
    disposition: Note = None


class CollaborationFile(ExtensibleModel):
    id: str
    definition: Path


class Unavailable(ExtensibleModel):
    id: NonBlank
    reason: NonBlank


class Binding(ExtensibleModel):
    collaboration_id: str
    stage_id: str


class Group(ExtensibleModel):
    id: str
    source_steps: Annotated[list[NonBlank], AtLeastOne]
    platform_surfaces: Annotated[list[str], AtLeastOne, Distinct]
    stage_bindings: list[Binding]
    unavailable_ids: list[str]


class Record(ExtensibleModel):
    schema_version: VersionOne
    source_root_hint: Annotated[str, rule(os.path.isabs, "use an absolute path")]
    source_pipeline: Pipeline
    platform_surface_definitions: Annotated[list[Surface], AtLeastOne, distinct_by("id")]
    imported_closures: list[Closure]
    native_replacements: list[Replacement]
    role_capabilities: list[RoleCapability]
    pipeline_assets: list[Asset]
    excluded_sources: Annotated[list[Path], AtLeastOne, Distinct]
    collaborations: Annotated[list[CollaborationFile], distinct_by("id")]
    unavailable: Annotated[list[Unavailable], distinct_by("id")]
    pipeline_groups: list[Group]


def validate_source_capabilities(
    *, definition: D, collaborations: Sequence[Mapping[str, Any]], manifests: Sequence[SquadLike]
) -> D:
    """Validate a record of source capabilities against squads and collaborations. No file is read.

    Args:
        definition: The record.
        collaborations: The collaborations that it refers to.
        manifests: The squads that it refers to.

    Returns:
        `definition`, unchanged.

    Raises:
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    faults = Faults()
    squads = parse_manifests(manifests, faults)
    record = faults.parse(Record, definition, "definition")
    given = {
        place: parsed
        for place, item in items_with_paths(collaborations, "collaborations", faults)
        if (parsed := faults.parse(Collaboration, item, place))
    }
    if record is None or faults:
        raise faults.error()
    for place, collaboration in given.items():
        check_stages(collaboration, squads, place, faults)
    _check_unique(((f"{place}.id", collaboration.id) for place, collaboration in given.items()), faults)
    stages = {each.id: [stage.id for stage in each.stages] for each in given.values()}

    _check_names(record, faults)
    _check_agents(record, squads, faults)
    _check_assets(record, squads, stages, faults)
    _check_groups(record, stages, faults)
    for place, file in _field_items(record, "collaborations"):
        _check_known(f"{place}.id", file.id, stages, faults)
    for name in stages.keys() - {file.id for file in record.collaborations}:
        faults.add("definition.collaborations", f"lacks {name!r}, which was passed in; add it")
    faults.raise_any()
    return definition


def _field_items(model: ExtensibleModel, field: str, root: str = "definition") -> list[tuple[str, Any]]:
    return [(f"{root}.{field}.{index}", item) for index, item in enumerate(getattr(model, field))]


def _check_unique(values: Iterable[tuple[str, object]], faults: Faults) -> None:
    first: dict[object, str] = {}
    for place, value in values:
        if first.setdefault(value, place) != place:
            faults.add(place, f"{show(value)} is already used at {first[value]}; keep one")


def _check_known(place: str, name: object, names: Collection[str], faults: Faults) -> bool:
    known = isinstance(name, str) and name in names
    if not known:
        faults.add(place, f"{show(name)} is unknown; {one_of(names)}")
    return known


def _check_names(record: Record, faults: Faults) -> None:
    mapped = ("imported_closures", "native_replacements", "role_capabilities")
    prefixes = dict.fromkeys(mapped, "") | {"pipeline_assets": "pipeline.", "pipeline_groups": "pipeline-group."}
    names = [
        (f"{place}.id", prefixes[field] + item.id) for field in prefixes for place, item in _field_items(record, field)
    ]
    _check_unique(names, faults)
    sources = [
        (f"{place}.source", item.source)
        for field in (*mapped, "pipeline_assets")
        for place, item in _field_items(record, field)
    ]
    _check_unique(sources + _field_items(record, "excluded_sources"), faults)


def _check_agents(record: Record, squads: Mapping[str, Manifest], faults: Faults) -> None:
    def find(place: str, owner: Owner) -> dict[str, list[str]] | None:
        if not _check_known(f"{place}.squad_id", owner.squad_id, squads, faults):
            return None
        squad = squads[owner.squad_id]
        known = _check_known(f"{place}.agent_id", owner.agent_id, squad.capability_projection.agents, faults)
        return squad.lists(owner.agent_id) if known else None

    for place, replacement in _field_items(record, "native_replacements"):
        owners = _field_items(replacement, "owners", place)
        _check_unique(((where, (owner.squad_id, owner.agent_id)) for where, owner in owners), faults)
        agents = [agent for where, owner in owners if (agent := find(where, owner))]
        keys = ("built_in_tool_ids", "default_tool_refs", "default_mcp_tool_refs")
        granted = {ref for agent in agents for key in keys for ref in agent[key]}
        for _, owner in owners:  # version 2 counts every tool, by its name or its ref
            squad = squads.get(owner.squad_id)
            if isinstance(squad, ManifestV2) and (member := squad.capability_projection.agents.get(owner.agent_id)):
                tools = [ref for ref in squad.granted(member) if ref.kind in ("tool", "mcp_tool")]
                granted.update(map(str, tools), (ref.name for ref in tools))
        for surface in set(replacement.surfaces) - granted:
            lists = "built_in_tool_ids, default_tool_refs or default_mcp_tool_refs (capability_refs in version 2)"
            faults.add(f"{place}.surfaces", f"no owner has {show(surface)}; add it to an owner's {lists}")

    for place, role in _field_items(record, "role_capabilities"):
        agent = find(f"{place}.owner", role.owner)
        prefix = f"{role.owner.squad_id}/{role.owner.agent_id}/"
        if not role.target_skill.startswith(prefix):
            faults.add(f"{place}.target_skill", f"must be the owner's own skill, so begin it with {prefix!r}")
        elif agent and role.target_skill not in agent["package_skill_refs"]:
            faults.add(f"{place}.target_skill", "the owner lacks this skill; add it to its package_skill_refs")


def _check_assets(record: Record, squads: Collection[str], collaborations: Collection[str], faults: Faults) -> None:
    kinds = {
        "squad": ("squad_id", squads),
        "collaboration": ("collaboration_id", collaborations),
        "platform": ("surface_id", [surface.id for surface in record.platform_surface_definitions]),
    }
    for place, asset in _field_items(record, "pipeline_assets"):
        owners = []
        for where, owner in _field_items(asset, "owners", place):
            key, names = kinds[owner.kind]
            if _check_known(f"{where}.{key}", getattr(owner, key), names, faults):
                owners.append((where, (owner.kind, getattr(owner, key))))
        _check_unique(owners, faults)


def _check_groups(record: Record, stages: Mapping[str, list[str]], faults: Faults) -> None:
    groups = _field_items(record, "pipeline_groups")
    _check_unique((step for place, group in groups for step in _field_items(group, "source_steps", place)), faults)
    for place, group in groups:
        for where, name in _field_items(group, "platform_surfaces", place):
            _check_known(where, name, [surface.id for surface in record.platform_surface_definitions], faults)
        for where, name in _field_items(group, "unavailable_ids", place):
            _check_known(where, name, [item.id for item in record.unavailable], faults)
        bindings = _field_items(group, "stage_bindings", place)
        _check_unique(((where, (binding.collaboration_id, binding.stage_id)) for where, binding in bindings), faults)
        for where, binding in bindings:
            if _check_known(f"{where}.collaboration_id", binding.collaboration_id, stages, faults):
                _check_known(f"{where}.stage_id", binding.stage_id, stages[binding.collaboration_id], faults)
