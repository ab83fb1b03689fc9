"""Converts a manifest between versions 1 and 2 of the format."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Mapping
from typing import Any, Literal

from ._builders import Squad
from ._manifest import SquadLike, read_manifest
from ._package import read_package
from ._refs import SCHEDULER_ID, SCHEDULER_TOOLS, base_set, with_lists, with_refs
from ._schema import ManifestV2
from ._validation import Faults


def convert_manifest(manifest: SquadLike, schema_version: Literal[1, 2] = 2) -> dict[str, Any]:
    """Validate a manifest, and write it in another version of the format. Each member keeps what it was granted.

    Args:
        manifest: A manifest or a `Squad`.
        schema_version: 2 for the 0.1 line of OpenCorvus, or 1 for 0.0.52 and before.

    Returns:
        A new manifest, also when the version was right already.

    Raises:
        SquadValidationError: The input breaks a rule, or has something that the other version cannot express.
    """
    if type(schema_version) is not int or schema_version not in (1, 2):
        raise ValueError(f"schema_version must be 1 or 2, not {schema_version!r}")
    plain = manifest.manifest if isinstance(manifest, Squad) else manifest
    parsed = read_manifest(plain)
    converted = copy.deepcopy(dict(plain))
    if parsed.schema_version == schema_version:
        return converted
    projection = converted["capability_projection"]
    members = {SCHEDULER_ID: projection["scheduler"], **projection["agents"]}
    workflows = projection.setdefault("virtual_workflows", {}).values()
    if isinstance(parsed, ManifestV2):
        faults = Faults()
        for place, what in _only_in_version_2(parsed, plain):
            faults.add(place, f"version 1 has no {what}; remove it, or stay with version 2")
        faults.raise_any()
        members = {name: with_lists(member, parsed.lists(name)) for name, member in members.items()}
        del converted["capability_sets"]
        converted.pop("artifact_publishers", None)
        converted = without_dag(converted)
    else:
        members = {name: with_refs(member, parsed.id) for name, member in members.items()}
        converted["capability_sets"] = {}
        for workflow in workflows:
            workflow["strategy"] = "dag"
    converted["capability_projection"].update(scheduler=members.pop(SCHEDULER_ID), agents=members)
    converted["schema_version"] = schema_version
    read_manifest(converted)
    return converted


def convert_package(definition: SquadLike, schema_version: Literal[1, 2] = 2) -> dict[str, Any]:
    """Validate a package, and convert its manifest as `convert_manifest` does.

    Args:
        definition: A `Squad`, or a mapping with `manifest` and `files`.
        schema_version: The version to write.

    Returns:
        A new definition with the same files.

    Raises:
        SquadValidationError: The input breaks a rule, or has something that the other version cannot express.
    """
    _, plain = read_package(definition)
    return {"manifest": convert_manifest(plain["manifest"], schema_version), "files": dict(plain["files"])}


def without_dag(manifest: Mapping[str, Any]) -> dict[str, Any]:
    """Remove `strategy: "dag"`, for a server that has no `strategy` field and treats every workflow as a DAG."""
    projection = manifest["capability_projection"]
    workflows = {
        name: {key: value for key, value in workflow.items() if (key, value) != ("strategy", "dag")}
        for name, workflow in projection.get("virtual_workflows", {}).items()
    }
    return {**manifest, "capability_projection": {**projection, "virtual_workflows": workflows}}


def _only_in_version_2(manifest: ManifestV2, plain: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if manifest.artifact_publishers:
        yield "manifest.artifact_publishers", "artifact publishers"
    for _, place, member in manifest.members():
        implied = (base_set(member.base_role), *[SCHEDULER_TOOLS] * (member.base_role == SCHEDULER_ID))
        for ref in manifest.granted(member):
            if ref not in implied and not ref.list_name(manifest.id):
                yield f"{place}.capability_refs", f"place for {ref}"
    for name, workflow in plain["capability_projection"].get("virtual_workflows", {}).items():
        place = f"manifest.capability_projection.virtual_workflows.{name}"
        if workflow.get("strategy", "dag") != "dag":
            yield f"{place}.strategy", f"strategy {workflow['strategy']!r}"
        if "guidance" in workflow:
            yield f"{place}.guidance", "guidance in a workflow"
        if not workflow.get("nodes"):
            yield place, "workflow without nodes"
        for step, node in workflow.get("nodes", {}).items():
            yield from ((f"{place}.nodes.{step}.{key}", "conditions") for key in node.keys() & {"when", "repeat_until"})
