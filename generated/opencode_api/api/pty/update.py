"""`pty.update`: PUT /api/pty/{ptyID}"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.Pty] = Operation(
    "pty.update",
    "PUT",
    "/api/pty/{ptyID}",
    reply="json",
    decode=lambda value: _models.Pty.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(pty_id: object, directory: object, size: object, title: object) -> Call[_models.Pty]:
    return Call(
        OPERATION,
        path={"ptyID": pty_id},
        query={"location[directory]": directory},
        json=_given({"size": size, "title": title}),
    )


class PtyUpdate(Bound):
    """Change the title or size of a terminal."""

    def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Pty:
        """Change the title or size of a terminal."""
        return self._requester.call(_call(pty_id, directory, size, title).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Pty]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(pty_id, directory, size, title).plus(extra_query, extra_body, extra_headers)
        )


class AsyncPtyUpdate(AsyncBound):
    """Change the title or size of a terminal."""

    async def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Pty:
        """Change the title or size of a terminal."""
        return await self._requester.call(
            _call(pty_id, directory, size, title).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Pty]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(pty_id, directory, size, title).plus(extra_query, extra_body, extra_headers)
        )
