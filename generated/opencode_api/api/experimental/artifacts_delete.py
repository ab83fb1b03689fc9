"""`experimental.artifacts.delete`: DELETE /api/experimental/artifacts/{artifactID}"""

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

OPERATION: Operation[None] = Operation(
    "experimental.artifacts.delete",
    "DELETE",
    "/api/experimental/artifacts/{artifactID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(artifact_id: object, directory: object) -> Call[None]:
    return Call(OPERATION, path={"artifactID": artifact_id}, query={"location[directory]": directory})


class ExperimentalArtifactsDelete(Bound):
    """Remove a published artifact."""

    def __call__(
        self,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Remove a published artifact."""
        return self._requester.call(_call(artifact_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(artifact_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalArtifactsDelete(AsyncBound):
    """Remove a published artifact."""

    async def __call__(
        self,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Remove a published artifact."""
        return await self._requester.call(_call(artifact_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(artifact_id, directory).plus(extra_query, extra_body, extra_headers))
