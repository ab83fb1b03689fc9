"""Fits a step's calls to the server that asks, so that one script serves every server."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace

from .._backends.opencorvus.reveal import MOST_AT_ONCE, MOST_IN_A_SEARCH, SEARCH_TOOL
from .._values.tool_names import local_name
from ._request import ModelRequest
from ._steps import Call, Piece, call, usage


class Fitter:
    """Where a step calls Python tools that the server still hides, it loads them first and holds the step back."""

    def __init__(self) -> None:
        self._held: dict[str, tuple[list[Piece], list[str]]] = {}  # by thread: the step, and the tools asked for

    def resume(self, request: ModelRequest) -> list[Piece] | None:
        """The answer, if this request only reports that tools were loaded."""
        step, asked = self._held.pop(_thread_of(request), (None, []))
        if step is None or not request._follows_loading:
            return None
        if refused := [name for name in asked if name not in request._offered]:
            raise LookupError(f"the server did not load {', '.join(map(local_name, refused))}: {request._last_text}")
        return self.fit(step, request)

    def fit(self, step: list[Piece], request: ModelRequest) -> list[Piece]:
        step = [_addressed(piece, request) if isinstance(piece, Call) else piece for piece in step]
        refs, offered = request._announced, request._offered
        needed = dict.fromkeys(piece.tool for piece in step if isinstance(piece, Call) and piece.tool in refs)
        if not (asked := [name for name in needed if name not in offered][:MOST_IN_A_SEARCH]):
            return step
        loaded = [name for name in refs if name in offered]
        spare = [name for name in loaded if name not in needed] if len(loaded + asked) > MOST_AT_ONCE else []
        self._held[_thread_of(request)] = step, asked
        search = call(SEARCH_TOOL, exact_refs=[refs[n] for n in asked], deactivate_refs=[refs[n] for n in spare])
        return [search, usage()]


def _thread_of(request: ModelRequest) -> str:
    return next((ref["owner_ref"] for ref in request._announced.values()), "")


def _addressed(piece: Call, request: ModelRequest) -> Piece:
    """Give a call the name under which its tool is on offer: the names of Python tools get a prefix."""
    tools = request.tools
    if piece.tool in tools:
        return piece
    if name := next((name for name in tools if local_name(name) == piece.tool), None):
        return replace(piece, tool=name)
    if piece.tool in ("todowrite", "todoread") and "todo" in tools:
        with suppress(ValueError, TypeError):  # a script may send broken input on purpose
            return call("todo", {"action": piece.tool.removeprefix("todo"), **json.loads("".join(piece.chunks))})
    return piece
