"""Refuses a run in a project whose settings file is malformed. The server would go on without those settings."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from ..._server.skipped import refuse_skipped

if TYPE_CHECKING:
    from ..._runtime import Runtime

_FILES = ("opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc")


def check_settings(runtime: Runtime, directory: str) -> None:
    """Raise `ServerStartError` for a malformed file. The server must have opened the project. This blocks."""
    if runtime.started_by_sdk:
        refuse_skipped(runtime.skipped_settings(), directory)
    elif runtime.settings.is_loopback:
        # The SDK does not have this server's log, so it finds only a file that cannot be parsed at all.
        runtime.per_client(("settings that were parsed", directory), lambda: _parse_files(Path(directory)))


def _parse_files(project: Path) -> None:
    from ..._server.config import parse

    for path in (project / name for name in _FILES):
        try:
            text = path.read_text("utf-8-sig", "replace")
        except (OSError, ValueError):  # The file is missing, or this process cannot see it.
            continue
        if "{env:" not in text and "{file:" not in text:  # The server replaces these before it parses the file.
            parse(f"The settings file {path}", text.strip() or "{}")
