"""`pty.create`: POST /pty"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.Pty] = Operation(
    "pty.create",
    "POST",
    "/pty",
    reply="json",
    decode=lambda value: _models.Pty.from_dict(value),
    default_directory=True,
)


def _call(profile_id: object, directory: object, cwd: object, title: object) -> Call[_models.Pty]:
    return Call(
        OPERATION, query={"directory": directory}, json=_given({"profileID": profile_id, "cwd": cwd, "title": title})
    )


class PtyCreate(Bound):
    """Start a shell on the server; this has crashed OpenCorvus 0.0.49 on Linux."""

    def __call__(
        self,
        *,
        profile_id: str,
        directory: str | PathLike[str] | None = None,
        cwd: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Pty:
        """Start a shell on the server; this has crashed OpenCorvus 0.0.49 on Linux."""
        return self._requester.call(
            _call(profile_id, directory, cwd, title).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        profile_id: str,
        directory: str | PathLike[str] | None = None,
        cwd: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Pty]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(profile_id, directory, cwd, title).plus(extra_query, extra_body, extra_headers)
        )


class AsyncPtyCreate(AsyncBound):
    """Start a shell on the server; this has crashed OpenCorvus 0.0.49 on Linux."""

    async def __call__(
        self,
        *,
        profile_id: str,
        directory: str | PathLike[str] | None = None,
        cwd: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Pty:
        """Start a shell on the server; this has crashed OpenCorvus 0.0.49 on Linux."""
        return await self._requester.call(
            _call(profile_id, directory, cwd, title).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        profile_id: str,
        directory: str | PathLike[str] | None = None,
        cwd: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Pty]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(profile_id, directory, cwd, title).plus(extra_query, extra_body, extra_headers)
        )
