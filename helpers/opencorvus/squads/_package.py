"""Validates a package definition, `{"manifest": ..., "files": ...}`, and renders its files."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import Any

from ..errors import Diagnostic, SquadValidationError
from ._builders import Squad
from ._manifest import S, SquadLike, parse_manifest
from ._schema import Manifest
from ._validation import Faults, is_blank, path_fault, show

MANIFEST_FILE = "expert-squad.jsonc"
ARTIFACT_DISCOVERY_TOOLS = ("artifact_search", "artifact_read", "artifact_select")
ARTIFACT_PUBLISH_TOOLS = ("artifact_snapshot", "artifact_publish")
ARTIFACT_TOOLS = ARTIFACT_DISCOVERY_TOOLS + ARTIFACT_PUBLISH_TOOLS


def validate_path(path: str) -> str:
    """Check that a path may name a file in a package on any system.

    Args:
        path: Relative to the package's root.

    Returns:
        `path`, unchanged.

    Raises:
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    if fault := path_fault(path):
        raise SquadValidationError([Diagnostic(f"files.{path}", f"{show(path)} {fault}")])
    return path


def asset_path(path: str) -> str:
    """Work out where an asset goes in a package.

    Args:
        path: Relative to the package's `assets` folder.

    Returns:
        `assets/<path>`.

    Raises:
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    return f"assets/{validate_path(path)}"


def validate_package(definition: S) -> S:
    """Validate a definition's manifest and files.

    Args:
        definition: A `Squad`, or a mapping with `manifest` and `files`.

    Returns:
        `definition`, unchanged.

    Raises:
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    read_package(definition)
    return definition


def render_package(definition: SquadLike) -> dict[str, bytes]:
    """Validate a definition, and render its files in memory.

    Args:
        definition: A `Squad`, or a mapping with `manifest` and `files`.

    Returns:
        The bytes of each file, the manifest included, by path in alphabetical order.

    Raises:
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    _, plain = read_package(definition)
    # A lone surrogate can only be inside a JSON string, where its backslash escape is right.
    manifest = (json.dumps(plain["manifest"], indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace")
    files = {MANIFEST_FILE: manifest, **plain["files"]}
    faults = Faults()
    _check_collisions(files, faults)
    rendered = {}
    for path in sorted(files, key=str.casefold):
        try:
            path.encode()
            rendered[path] = files[path].encode() if isinstance(files[path], str) else bytes(files[path])
        except UnicodeEncodeError as error:
            faults.add(f"files.{path!a}", f"UTF-8 cannot hold {error.object[error.start]!a}; remove that character")
    faults.raise_any()
    return rendered


def read_package(definition: object) -> tuple[Manifest, Mapping[str, Any]]:
    """Validate a definition, and give its parsed manifest and its plain form."""
    if isinstance(definition, Squad):
        definition = definition.definition
    faults = Faults()
    if not isinstance(definition, Mapping):
        faults.add("definition", f"is {show(definition)}; it must be an object with 'manifest' and 'files'")
        raise faults.error()
    manifest = None
    if "manifest" in definition:
        manifest = parse_manifest(definition["manifest"], "manifest", faults)
    else:
        faults.add("manifest", "is required; add it")
    files = definition.get("files")
    if isinstance(files, Mapping):
        _check_files(files, manifest, faults)
    else:
        faults.add("files", f"is {show(files)}; it must map each path to text or bytes")
    if manifest is None or faults:
        raise faults.error()
    return manifest, definition


def _check_files(files: Mapping[Any, object], manifest: Manifest | None, faults: Faults) -> None:
    for path, content in files.items():
        if fault := path_fault(path):
            faults.add(f"files.{path}", f"{show(path)} {fault}")
        elif path.lower() == MANIFEST_FILE:
            faults.add(f"files.{path}", "is written from the manifest; remove it from the files")
        if not isinstance(content, str | bytes | bytearray):
            faults.add(f"files.{path}", f"is {show(content)}; it must be text or bytes")
    _check_collisions((path for path in files if isinstance(path, str)), faults)

    documents = ["README.md", "selector.md"]
    for name, place, member in manifest.members() if manifest else ():
        expected = f"agents/{name}/system.md"
        if member.prompt == expected:
            documents.append(expected)
        elif member.prompt:
            faults.add(f"{place}.prompt", f"is {show(member.prompt)}; set it to {expected!r} and put the text there")
    for path in documents:
        content = files.get(path)
        try:
            text = content.decode() if isinstance(content, bytes | bytearray) else content
        except UnicodeDecodeError:
            faults.add(f"files.{path}", "is not UTF-8 text; save it as UTF-8")
            continue
        if path not in files:
            faults.add(f"files.{path}", "is required; add it, spelled in exactly this case")
        elif isinstance(text, str) and is_blank(text):
            faults.add(f"files.{path}", "is blank; write some text")


def _check_collisions(paths: Iterable[str], faults: Faults) -> None:
    """Record the paths that would collide on a file system that ignores case."""
    seen: dict[str, str] = {}
    for path in sorted(paths):
        if (other := seen.setdefault(path.lower(), path)) != path:
            faults.add(f"files.{path}", f"differs from {other!r} only in case; rename one")
    for lowered, path in seen.items():
        for parent in accumulate(lowered.split("/")[:-1], "{}/{}".format):
            if parent in seen:
                faults.add(f"files.{path}", f"needs the folder {seen[parent]!r}, which is a file; rename one")
