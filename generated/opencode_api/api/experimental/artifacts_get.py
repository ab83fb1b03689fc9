"""`experimental.artifacts.get`: GET /api/experimental/artifacts/{artifactID}"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.ArtifactContent] = Operation(
    "experimental.artifacts.get",
    "GET",
    "/api/experimental/artifacts/{artifactID}",
    reply="json",
    decode=lambda value: _models.ArtifactContent.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(artifact_id: object, directory: object) -> Call[_models.ArtifactContent]:
    return Call(OPERATION, path={"artifactID": artifact_id}, query={"location[directory]": directory})


class ExperimentalArtifactsGet(Bound):
    """Read the record of one artifact."""

    def __call__(
        self,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ArtifactContent:
        """Read the record of one artifact."""
        return self._requester.call(_call(artifact_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ArtifactContent]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(artifact_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalArtifactsGet(AsyncBound):
    """Read the record of one artifact."""

    async def __call__(
        self,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ArtifactContent:
        """Read the record of one artifact."""
        return await self._requester.call(_call(artifact_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ArtifactContent]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(artifact_id, directory).plus(extra_query, extra_body, extra_headers))
