"""`experimental.artifacts.update`: PATCH /api/experimental/artifacts/{artifactID}"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike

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

OPERATION: Operation[_models.ArtifactInfo] = Operation(
    "experimental.artifacts.update",
    "PATCH",
    "/api/experimental/artifacts/{artifactID}",
    reply="json",
    decode=lambda value: _models.ArtifactInfo.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(
    artifact_id: object, files: object, directory: object, entry: object, session_id: object, title: object
) -> Call[_models.ArtifactInfo]:
    return Call(
        OPERATION,
        path={"artifactID": artifact_id},
        query={"location[directory]": directory},
        json=_given({"files": files, "entry": entry, "sessionID": session_id, "title": title}),
    )


class ExperimentalArtifactsUpdate(Bound):
    """Change an artifact or its content."""

    def __call__(
        self,
        artifact_id: str,
        *,
        files: Mapping[str, str],
        directory: str | PathLike[str] | None = None,
        entry: str | None = None,
        session_id: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ArtifactInfo:
        """Change an artifact or its content."""
        return self._requester.call(
            _call(artifact_id, files, directory, entry, session_id, title).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        artifact_id: str,
        *,
        files: Mapping[str, str],
        directory: str | PathLike[str] | None = None,
        entry: str | None = None,
        session_id: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ArtifactInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(artifact_id, files, directory, entry, session_id, title).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExperimentalArtifactsUpdate(AsyncBound):
    """Change an artifact or its content."""

    async def __call__(
        self,
        artifact_id: str,
        *,
        files: Mapping[str, str],
        directory: str | PathLike[str] | None = None,
        entry: str | None = None,
        session_id: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ArtifactInfo:
        """Change an artifact or its content."""
        return await self._requester.call(
            _call(artifact_id, files, directory, entry, session_id, title).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        artifact_id: str,
        *,
        files: Mapping[str, str],
        directory: str | PathLike[str] | None = None,
        entry: str | None = None,
        session_id: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ArtifactInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(artifact_id, files, directory, entry, session_id, title).plus(extra_query, extra_body, extra_headers)
        )
