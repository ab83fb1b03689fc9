"""Searches the text of a project's files. OpenCode 2 has no route for that, so ripgrep runs in its shell."""

from __future__ import annotations

import base64
import json
import shlex
from typing import TYPE_CHECKING

from ..._values.wire import Json
from ...errors import UnsupportedError
from ..values import TextMatches
from .shell import run_command

if TYPE_CHECKING:
    from ..._runtime import Runtime

_MOST_HITS = 100
_SECONDS = 120
# The server keeps its own copy of ripgrep in its cache. Each hit takes up to three lines: its file's start and end too.
_COMMAND = (
    'PATH="$PATH:${{XDG_CACHE_HOME:-$HOME/.cache}}/opencode/bin" '
    "rg --no-config --no-messages --json --hidden --glob '!.git' --regexp {pattern} . | head -n {lines}"
)


async def find_text(runtime: Runtime, pattern: str) -> TextMatches:
    command = _COMMAND.format(pattern=shlex.quote(pattern), lines=3 * _MOST_HITS)
    status, _, output = await run_command(runtime, command, _SECONDS)
    if status != "exited":
        raise UnsupportedError(f"cannot search the project: the server stopped the search ({status})")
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
