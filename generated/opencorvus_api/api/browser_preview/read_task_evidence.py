"""`browserPreview.readTaskEvidence`: GET /task/{taskID}/browser-preview/evidence/{evidenceID}"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.BrowserPreviewReadTaskEvidenceResult] = Operation(
    "browserPreview.readTaskEvidence",
    "GET",
    "/task/{taskID}/browser-preview/evidence/{evidenceID}",
    reply="json",
    decode=lambda value: _models.BrowserPreviewReadTaskEvidenceResult.from_dict(value),
    default_directory=True,
)


def _call(
    task_id: object, evidence_id: object, directory: object
) -> Call[_models.BrowserPreviewReadTaskEvidenceResult]:
    return Call(OPERATION, path={"taskID": task_id, "evidenceID": evidence_id}, query={"directory": directory})


class BrowserPreviewReadTaskEvidence(Bound):
    """Read the record of one preview capture or comparison."""

    def __call__(
        self,
        task_id: str,
        evidence_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.BrowserPreviewReadTaskEvidenceResult:
        """Read the record of one preview capture or comparison."""
        return self._requester.call(_call(task_id, evidence_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        evidence_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.BrowserPreviewReadTaskEvidenceResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, evidence_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncBrowserPreviewReadTaskEvidence(AsyncBound):
    """Read the record of one preview capture or comparison."""

    async def __call__(
        self,
        task_id: str,
        evidence_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.BrowserPreviewReadTaskEvidenceResult:
        """Read the record of one preview capture or comparison."""
        return await self._requester.call(
            _call(task_id, evidence_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        evidence_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.BrowserPreviewReadTaskEvidenceResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, evidence_id, directory).plus(extra_query, extra_body, extra_headers)
        )
