"""`experimental.artifacts.list`: GET /api/experimental/artifacts"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[list[_models.ArtifactInfo]] = Operation(
    "experimental.artifacts.list",
    "GET",
    "/api/experimental/artifacts",
    reply="json",
    decode=lambda value: (
        [_models.ArtifactInfo.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(directory: object, session_id: object, provider: object) -> Call[list[_models.ArtifactInfo]]:
    return Call(OPERATION, query={"location[directory]": directory, "sessionID": session_id, "provider": provider})


class ExperimentalArtifactsList(Bound):
    """List the artifacts of a project or a session."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        provider: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ArtifactInfo]:
        """List the artifacts of a project or a session."""
        return self._requester.call(_call(directory, session_id, provider).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        provider: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ArtifactInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, session_id, provider).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExperimentalArtifactsList(AsyncBound):
    """List the artifacts of a project or a session."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        provider: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ArtifactInfo]:
        """List the artifacts of a project or a session."""
        return await self._requester.call(
            _call(directory, session_id, provider).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        provider: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ArtifactInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, session_id, provider).plus(extra_query, extra_body, extra_headers)
        )
