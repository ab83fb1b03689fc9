"""Finds the settings in a checkout that make a server run code, and tells each server to ignore them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from .._server.config import Config

if TYPE_CHECKING:
    from .._core.detect import Kind

_CODE = ("plugin", "plugins", "tool", "tools")
_RUNNING_KEYS = ("plugin", "plugins", "shell", "local_environment")
_RUNNING_ENTRIES = {
    "mcp": ("command",),
    "formatter": ("command",),
    "lsp": ("command",),
    "provider": ("npm", "api", "baseURL"),
}

# Built-in formatters and language servers run the project's own programs and config files.
DISTRUSTING_CONFIG: Config = {"formatter": False, "lsp": False}


class Layout(NamedTuple):
    """Where a server finds a project's settings, in the project and in each folder above it.

    Attributes:
        files: Its settings files.
        folders: Those from which it loads code.
        unstoppable: The keys and folders that it loads even when it is told to ignore the project.
        written: What it writes to when it opens a project.
    """

    files: tuple[str, ...]
    folders: tuple[str, ...]
    unstoppable: tuple[str, ...]
    written: tuple[str, ...]


_LAYOUTS: dict[Kind, Layout] = {
    "opencode": Layout(
        ("opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc"),
        tuple(f".opencode/{name}" for name in _CODE),
        # Defect: a second loader of settings takes no notice of OPENCODE_DISABLE_PROJECT_CONFIG.
        ("plugin", "plugins", "reference", "references", ".opencode/plugin", ".opencode/plugins"),
        (),
    ),
    "opencorvus": Layout(
        (".opencorvus/opencorvus.jsonc",),
        tuple(f".opencorvus/{name}" for name in (*_CODE, "expert-squads")),
        (".opencorvus/expert-squads",),
        (".gitignore", ".gitattributes", ".opencorvus", ".opencorvus/opencorvus.jsonc", ".opencorvus/.r"),
    ),
}


def running_settings(kind: Kind, directory: str) -> list[Path]:
    """Return the files of a project that make the server run something, or send a provider's requests elsewhere."""
    layout = _LAYOUTS[kind]
    files = [path for path in _upwards(directory, layout.files) if _runs(_read(path) or {})]
    return files + [path for folder in _upwards(directory, layout.folders) for path in _entries(folder)]


def obstacle(kind: Kind, directory: str) -> str | None:
    """Return the reason why the server must not open this untrusted project, or None if it may."""
    layout = _LAYOUTS[kind]
    for path in _upwards(directory, layout.files) if "plugin" in layout.unstoppable else ():
        if (settings := _read(path)) is None:
            return f"{path} cannot be read, so it may name a plugin, which {kind} cannot be kept from running"
        if key := next((key for key in layout.unstoppable if settings.get(key)), None):
            return f"{path} has {key!r}, which {kind} cannot be kept from loading"
    for folder in _upwards(directory, tuple(name for name in layout.folders if name in layout.unstoppable)):
        for path in _entries(folder):
            return f"{kind} cannot be kept from loading {path}"
    for name in layout.written:
        if (path := Path(directory, name)).is_symlink():
            return f"{path} is a link, through which {kind} would write"
    return None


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


def _upwards(directory: str, names: tuple[str, ...]) -> Iterator[Path]:
    """Yield those of `names` that exist in a project or above it in its repository, except in the user's home."""
    folders: list[Path] = []
    for start in map(Path, dict.fromkeys((os.path.abspath(directory), os.path.realpath(directory)))):
        for folder in (start, *start.parents):
            folders += [folder] if folder == start or folder != Path.home() else []
            if os.path.exists(folder / ".git" / "HEAD") or os.path.isfile(folder / ".git"):
                break
    return (folder / name for folder in dict.fromkeys(folders) for name in names if os.path.exists(folder / name))


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.iterdir()) if folder.is_dir() else []


def _read(path: Path) -> Config | None:
    import json

    if path.is_dir():
        return {}
    try:
        text = path.read_text("utf-8-sig") if path.is_file() else "?"
        try:
            settings = json.loads(text.strip() or "{}")
        except ValueError:
            import json5  # Both servers accept comments and trailing commas.

            settings = json5.loads(text)
    except (OSError, ValueError, RecursionError):
        return None
    return settings if isinstance(settings, dict) else None


def _runs(settings: Config) -> bool:
    return any(map(settings.get, _RUNNING_KEYS)) or any(
        _has(settings.get(section), keys) for section, keys in _RUNNING_ENTRIES.items()
    )


def _has(value: Any, keys: tuple[str, ...]) -> bool:
    return isinstance(value, dict) and any((key in keys and item) or _has(item, keys) for key, item in value.items())
