"""Runs the steps that turn an upstream document into the contract."""

from __future__ import annotations

import copy
from pathlib import Path
from typing import Any

import yaml

from . import ROOT, ContractError, corrections, effect, events, identifiers, outdated, upstream
from .document import Json, routes, version_number
from .naming import name_schemas
from .servers import OPENCODE, OPENCORVUS, Server


def data(name: str, server: Server = OPENCORVUS) -> Any:
    return yaml.safe_load((server.inputs / name).read_bytes())


def is_unchecked(version: str, corrected: Json) -> bool:
    """Return whether this version is newer than any that the corrections were checked against."""
    return version_number(version) > version_number(corrected.get("checked", version))


def build(
    source: Path, version: str, previous: Json, corrected: Json | None = None, server: Server = OPENCORVUS
) -> Json:
    """Return the contract for the upstream document at `source`.

    Args:
        source: The upstream document.
        version: The version of the server that the document describes.
        previous: The contract that the result replaces. Its class and argument names are kept.
        corrected: The corrections to apply. The default is the content of `corrections.yaml`.
        server: The server that the document describes.
    """
    corrected = data("corrections.yaml", server) if corrected is None else corrected
    document = upstream.read(source)
    mismatches: list[str] = []
    if server is OPENCODE:
        effect.normalize(document)
        mismatches += events.add_schemas(document, data("events.yaml", server))
    for section, entries in copy.deepcopy(corrected.get("components", {})).items():
        document["components"].setdefault(section, {}).update(entries)
    mismatches += corrections.apply(document, corrected["corrections"], version)
    mismatches += outdated.drop_unsupported(document)
    newer = is_unchecked(version, corrected)
    if mismatches and not newer:
        raise ContractError(
            "\n  ".join([f"cannot import {version}, because our files do not fit it:", *mismatches])
            + f"\nUpdate {server.inputs.relative_to(ROOT)}/corrections.yaml, "
            + "or limit a correction with `since` or `until`."
        )
    names, summaries = data("names.yaml", server), data("summaries.yaml", server)
    name_schemas(document, previous, names)
    identifiers.assign(document, previous)
    _describe(document, summaries)
    if newer and (unused := [*mismatches, *outdated.unused_names(document, names, summaries)]):
        document["x-outdated"] = unused
    info = {
        "title": server.title,
        "version": version,
        "description": f"The interface of {server.title} ({server.credit}), corrected and named for the Python SDK.",
    }
    return {"openapi": "3.1.1", "info": info, **document}


def _describe(document: Json, summaries: dict[str, str]) -> None:
    for name, (method, path, operation) in routes(document).items():
        operation["summary"] = summaries.get(name) or f"{method.upper()} {path}"
        operation["tags"] = [name.partition(".")[0]]
        for status, response in operation["responses"].items():
            if "$ref" not in response:
                response["description"] = "Not modified." if status == "304" else "Success."
