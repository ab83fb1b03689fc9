"""`experimental.artifacts.view`: GET /api/experimental/artifacts/{artifactID}/view/{path}"""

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

OPERATION: Operation[bytes] = Operation(
    "experimental.artifacts.view",
    "GET",
    "/api/experimental/artifacts/{artifactID}/view/{path}",
    reply="bytes",
    decode=lambda value: value,
    server="opencode2",
    default_directory=True,
    wildcard="path",
    directory_parameter="location[directory]",
)


def _call(artifact_id: object, path: object, directory: object) -> Call[bytes]:
    return Call(OPERATION, path={"artifactID": artifact_id, "path": path}, query={"location[directory]": directory})


class ExperimentalArtifactsView(Bound):
    """Download one file of an artifact."""

    def __call__(
        self,
        artifact_id: str,
        path: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download one file of an artifact."""
        return self._requester.call(_call(artifact_id, path, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        artifact_id: str,
        path: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(artifact_id, path, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalArtifactsView(AsyncBound):
    """Download one file of an artifact."""

    async def __call__(
        self,
        artifact_id: str,
        path: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download one file of an artifact."""
        return await self._requester.call(
            _call(artifact_id, path, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        artifact_id: str,
        path: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(artifact_id, path, directory).plus(extra_query, extra_body, extra_headers)
        )
