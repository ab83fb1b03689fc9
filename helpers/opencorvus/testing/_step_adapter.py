"""Adapts a step's tool calls to the server that sent the request, so that one script works on every server."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace

from .._backends.opencorvus.hidden_tools import MOST_AT_ONCE, MOST_IN_A_SEARCH, SEARCH_TOOL
from .._values.tool_names import local_name
from . import _opencode2
from ._request import ModelRequest
from ._steps import Call, Piece, call, usage


class StepAdapter:
    """Defers a step that calls Python tools which the server has not loaded yet, and loads those tools first."""

    def __init__(self) -> None:
        # For each thread, this holds the deferred step and the tools that are being loaded.
        self._deferred_steps: dict[str, tuple[list[Piece], list[str]]] = {}

    def resume(self, request: ModelRequest) -> list[Piece] | None:
        """Return the deferred step if this request only reports that its tools were loaded."""
        step, asked = self._deferred_steps.pop(_thread_of(request), (None, []))
        if step is None or not request._follows_loading:
            return None
        if refused := [name for name in asked if name not in request._offered_tools]:
            raise LookupError(f"the server did not load {', '.join(map(local_name, refused))}: {request._last_text}")
        return self.adapt(step, request)

    def adapt(self, step: list[Piece], request: ModelRequest) -> list[Piece]:
        if request._needs_summary_heading:
            return _opencode2.as_summary(step)
        step = [_for_server(piece, request) if isinstance(piece, Call) else piece for piece in step]
        refs, offered = request._loadable_tools, request._offered_tools
        needed = dict.fromkeys(piece.tool for piece in step if isinstance(piece, Call) and piece.tool in refs)
        if not (asked := [name for name in needed if name not in offered][:MOST_IN_A_SEARCH]):
            return step
        loaded = [name for name in refs if name in offered]
        to_unload = [name for name in loaded if name not in needed] if len(loaded + asked) > MOST_AT_ONCE else []
        self._deferred_steps[_thread_of(request)] = step, asked
        search = call(SEARCH_TOOL, exact_refs=[refs[n] for n in asked], deactivate_refs=[refs[n] for n in to_unload])
        return [search, usage()]


def _thread_of(request: ModelRequest) -> str:
    return next((ref["owner_ref"] for ref in request._loadable_tools.values()), "")


def _for_server(piece: Call, request: ModelRequest) -> Piece:
    renamed = _with_server_tool_name(piece, request)
    return replace(renamed, id=piece.id) if isinstance(renamed, Call) else renamed


def _with_server_tool_name(piece: Call, request: ModelRequest) -> Piece:
    """Rename a call to the server's name for its tool. The server adds a prefix to the names of Python tools."""
    tools = request.tools
    if piece.tool in tools:
        return _with_built_in_names(piece, request)
    if name := next((name for name in tools if local_name(name) == piece.tool), None):
        return replace(piece, tool=name)
    if piece.tool in ("todowrite", "todoread") and "todo" in tools:
        with suppress(ValueError, TypeError):  # a script may send broken input on purpose
            return call("todo", {"action": piece.tool.removeprefix("todo"), **json.loads("".join(piece.chunks))})
    return _with_built_in_names(piece, request)


def _with_built_in_names(piece: Call, request: ModelRequest) -> Piece:
    return _opencode2.server_call(piece) if request._is_from_opencode2 else piece
