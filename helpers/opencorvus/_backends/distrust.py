"""The variables and the config that make a server ignore a checkout's settings."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from .._server.config import Config

if TYPE_CHECKING:
    from .._core.detect import Kind, Line

_INSTRUCTIONS = Path(__file__).with_name("project_instructions")

NO_PROJECT_PROGRAMS: Config = {"formatter": False, "lsp": False}
"""Built-in formatters and language servers run the project's own programs and config files."""

ALWAYS_LOADED: dict[Line, tuple[str, ...]] = {
    "opencode1": (".opencode", "opencode.json", "opencode.jsonc"),
    "opencode2": (),
    "opencorvus": (".opencorvus",),
}
"""The names in a project from which each server loads something even so."""

OLDEST_GIT = (2, 31)
"""An older git ignores the variables that switch a checkout's hooks off."""


def default_config(kind: Kind) -> Config:
    """Return the config that keeps a server from running a checkout's programs although no setting names them."""
    return NO_PROJECT_PROGRAMS if kind == "opencorvus" else {}


def working_folder(kind: Kind, own_folder: Path) -> Path | None:
    """Return an empty folder for a server that must not start in the project, or None for one that may."""
    # OpenCorvus runs on Bun, which loads the `bunfig.toml` and the `.env` of the folder in which it starts.
    if kind != "opencorvus":
        return None
    (folder := own_folder / "start").mkdir()
    return folder


def with_project_instructions(line: Line, config: Config, own_folder: Path) -> Config:
    """Return the config with a plugin that gives the model the `AGENTS.md` of a project whose settings are ignored."""
    (folder := own_folder / "instructions").mkdir()
    shutil.copyfile(_INSTRUCTIONS / "files.js", folder / "files.js")
    shutil.copyfile(_INSTRUCTIONS / ("opencode2.js" if line == "opencode2" else "message_api.js"), folder / "index.js")
    key, entry = ("plugins", str(folder)) if line == "opencode2" else ("plugin", (folder / "index.js").as_uri())
    others = config.get(key) or []
    return config | {key: [*others, entry] if isinstance(others, list) else others}


def distrusting_environment(kind: Kind, env: Mapping[str, str]) -> dict[str, str]:
    """Return the variables that make a server, and the git that it runs, ignore a checkout's settings."""
    added = {f"{kind.upper()}_DISABLE_PROJECT_CONFIG": "1"}
    count = env.get("GIT_CONFIG_COUNT", "")
    for at, (key, value) in enumerate(
        {"core.hooksPath": os.devnull, "core.fsmonitor": "false"}.items(), int(count) if count.isdecimal() else 0
    ):
        added |= {f"GIT_CONFIG_KEY_{at}": key, f"GIT_CONFIG_VALUE_{at}": value, "GIT_CONFIG_COUNT": str(at + 1)}
    return added


def takes_new_entries(kind: Kind) -> bool:
    """Return whether a server that ignores its projects' settings can be given an MCP entry while it runs."""
    # Defect: OpenCorvus stores a new entry in the project's settings file even then, and so it is lost.
    return kind != "opencorvus"


def fixed_entry(name: str, url: str, secret: str) -> Config:
    """Return the config that gives such a server an entry for Python tools from its start."""
    from .opencorvus.mcp_entry import entry_settings

    entry = entry_settings(f"{url}/{name}")
    entry["headers"]["Authorization"] = f"Bearer {secret}"
    return {"mcp": {name: entry}}


def shell_settings(kind: Kind, shell: str) -> Config:
    """Return the config that a server needs, besides `SHELL`, to run every command with this program."""
    return {"shell": shell} if kind == "opencode" else {}
