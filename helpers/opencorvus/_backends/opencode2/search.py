"""Searches the text of a project's files. OpenCode 2 has no route for that, so ripgrep runs in its shell."""

from __future__ import annotations

import base64
import json
import shlex
from contextlib import suppress
from typing import TYPE_CHECKING

from ..._core.sources import SOURCES
from ..._values.wire import Json
from ...errors import OpenCorvusError, UnsupportedError
from ..values import TextMatches
from . import routes

if TYPE_CHECKING:
    from ..._runtime import Runtime

_MOST_HITS = 100
_TIMEOUT_MS = 120_000
# The server keeps its own copy of ripgrep in its cache. Each hit takes up to three lines: its file's start and end too.
_COMMAND = (
    'PATH="$PATH:${{XDG_CACHE_HOME:-$HOME/.cache}}/opencode/bin" '
    "rg --no-config --no-messages --json --hidden --glob '!.git' --regexp {pattern} . | head -n {lines}"
)


async def find_text(runtime: Runtime, pattern: str) -> TextMatches:
    output = await _output_of(runtime, _COMMAND.format(pattern=shlex.quote(pattern), lines=3 * _MOST_HITS))
    reports = [json.loads(line) for line in output.split("\n") if line.startswith('{"')]
    if not reports and "regex parse error" in output:
        raise ValueError(f"cannot search for {pattern!r}: {output.strip()}")
    if not reports and output.strip():
        raise UnsupportedError(f"cannot search the project, which needs ripgrep on the server: {output.strip()}")
    matches = [report["data"] for report in reports if report["type"] == "match"]
    lines = [(_text(match["path"]), match["line_number"], _text(match["lines"])) for match in matches]
    return TextMatches(lines[:_MOST_HITS], len(lines) >= _MOST_HITS)


def _text(value: Json) -> str:
    """Read one of ripgrep's strings. It encodes those that are not UTF-8."""
    return str(value["text"]) if "text" in value else base64.b64decode(value["bytes"]).decode(errors="replace")


async def _output_of(runtime: Runtime, command: str) -> str:
    shell = await routes.start_shell(runtime, json={"command": command, "timeout": _TIMEOUT_MS})
    try:
        while shell["status"] == "running":
            await runtime.io.sleep(SOURCES.timing.poll / 10)
            shell = await routes.shell(runtime, shell["id"])
        if shell["status"] != "exited":
            raise UnsupportedError(f"cannot search the project: the server stopped the search ({shell['status']})")
        page = await routes.shell_output(runtime, shell["id"])
        if page["cursor"] < page["size"]:  # A second page could start in the middle of a character.
            page = await routes.shell_output(runtime, shell["id"], limit=str(page["size"]))
        return str(page["output"])
    finally:
        with suppress(OpenCorvusError):
            await routes.remove_shell(runtime, shell["id"])
