"""MCP entries for a server that ignores its projects' settings.

Defect: `mcp.add` stores an entry in the project's settings file even then, and so it is lost. A copy in a file of the
SDK's own, which the server is started with, is read when that route reloads the settings.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

from ..._values.wire import Json
from ...errors import ServerStartError
from ..plugin import write_privately

_NAME = "opencorvus.jsonc"
_EMPTY: Json = {"$schema": "https://opencorvus.ai/config.json", "mcp": {}}  # without a schema the server rewrites it


def prepare(folder: Path, env: Mapping[str, str]) -> dict[str, str]:
    """Write the file, and return the variable that makes the server read it."""
    folder.mkdir()
    write_privately(folder / _NAME, json.dumps(_EMPTY).encode())
    for name, path in (("OPENCORVUS_CONFIG", folder / _NAME), ("OPENCORVUS_CONFIG_DIR", folder)):
        if not env.get(name):
            return {name: str(path)}
    raise ServerStartError(
        "trust_project=False needs OPENCORVUS_CONFIG or OPENCORVUS_CONFIG_DIR for itself: unset one."
    )


def file_beside(owners_folder: Path | None) -> Path | None:
    """The file, if the server with this plugin folder has one."""
    path = owners_folder.with_name("settings") / _NAME if owners_folder else None
    return path if path and path.exists() else None


def put(path: Path, name: str, entry: Json | None) -> None:
    """Add an entry, or with None remove it."""
    import filelock

    with filelock.FileLock(path.with_suffix(".lock")):
        entries = json.loads(path.read_bytes())["mcp"] | {name: entry}
        write_privately(
            path, json.dumps(_EMPTY | {"mcp": {key: each for key, each in entries.items() if each}}).encode()
        )
