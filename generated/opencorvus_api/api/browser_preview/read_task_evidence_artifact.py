"""`browserPreview.readTaskEvidenceArtifact`: GET /task/{taskID}/browser-preview/evidence/{evidenceID}/artifact/{artifactName}"""

from __future__ import annotations

from os import PathLike
from typing import Literal

from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bytes] = Operation(
    "browserPreview.readTaskEvidenceArtifact",
    "GET",
    "/task/{taskID}/browser-preview/evidence/{evidenceID}/artifact/{artifactName}",
    reply="bytes",
    decode=lambda value: value,
    default_directory=True,
)


def _call(task_id: object, evidence_id: object, artifact_name: object, directory: object) -> Call[bytes]:
    return Call(
        OPERATION,
        path={"taskID": task_id, "evidenceID": evidence_id, "artifactName": artifact_name},
        query={"directory": directory},
    )


class BrowserPreviewReadTaskEvidenceArtifact(Bound):
    """Download one PNG that a region comparison produced."""

    def __call__(
        self,
        task_id: str,
        evidence_id: str,
        artifact_name: Literal["source", "implementation", "side-by-side", "diff"] | str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download one PNG that a region comparison produced."""
        return self._requester.call(
            _call(task_id, evidence_id, artifact_name, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        task_id: str,
        evidence_id: str,
        artifact_name: Literal["source", "implementation", "side-by-side", "diff"] | str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, evidence_id, artifact_name, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncBrowserPreviewReadTaskEvidenceArtifact(AsyncBound):
    """Download one PNG that a region comparison produced."""

    async def __call__(
        self,
        task_id: str,
        evidence_id: str,
        artifact_name: Literal["source", "implementation", "side-by-side", "diff"] | str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download one PNG that a region comparison produced."""
        return await self._requester.call(
            _call(task_id, evidence_id, artifact_name, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        evidence_id: str,
        artifact_name: Literal["source", "implementation", "side-by-side", "diff"] | str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, evidence_id, artifact_name, directory).plus(extra_query, extra_body, extra_headers)
        )
