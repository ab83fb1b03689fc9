"""`pty.output`: GET /pty/{ptyID}/output"""

from __future__ import annotations

from os import PathLike
from typing import Unpack

from ... import models as _models
from ... import unions as _unions
from ...runtime import (
    AsyncBound,
    AsyncEventStream,
    Bound,
    Call,
    EventStream,
    Extra,
    Operation,
    StreamOptions,
)

OPERATION: Operation[_models.PtyOutputEvent] = Operation(
    "pty.output",
    "GET",
    "/pty/{ptyID}/output",
    reply="stream",
    decode=lambda value: _unions.pty_output_event(value),
    default_directory=True,
    resume="cursor",
)


def _call(pty_id: object, directory: object, cursor: object) -> Call[_models.PtyOutputEvent]:
    return Call(OPERATION, path={"ptyID": pty_id}, query={"directory": directory, "cursor": cursor})


class PtyOutput(Bound):
    """Stream what a terminal prints; a cursor of -1 skips what came before."""

    def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[_models.PtyOutputEvent]:
        """Stream what a terminal prints; a cursor of -1 skips what came before."""
        return self._requester.stream(
            _call(pty_id, directory, cursor).plus(extra_query, extra_body, extra_headers), options
        )


class AsyncPtyOutput(AsyncBound):
    """Stream what a terminal prints; a cursor of -1 skips what came before."""

    def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[_models.PtyOutputEvent]:
        """Stream what a terminal prints; a cursor of -1 skips what came before."""
        return self._requester.stream(
            _call(pty_id, directory, cursor).plus(extra_query, extra_body, extra_headers), options
        )
