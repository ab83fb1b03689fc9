"""`browserPreview.readTaskEvidenceCapture`: GET /task/{taskID}/browser-preview/evidence/{evidenceID}/capture.png"""

from __future__ import annotations

from os import PathLike

from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bytes] = Operation(
    "browserPreview.readTaskEvidenceCapture",
    "GET",
    "/task/{taskID}/browser-preview/evidence/{evidenceID}/capture.png",
    reply="bytes",
    decode=lambda value: value,
    default_directory=True,
)


def _call(task_id: object, evidence_id: object, directory: object) -> Call[bytes]:
    return Call(OPERATION, path={"taskID": task_id, "evidenceID": evidence_id}, query={"directory": directory})


class BrowserPreviewReadTaskEvidenceCapture(Bound):
    """Download the screenshot of a preview capture, as PNG."""

    def __call__(
        self,
        task_id: str,
        evidence_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download the screenshot of a preview capture, as PNG."""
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
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, evidence_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncBrowserPreviewReadTaskEvidenceCapture(AsyncBound):
    """Download the screenshot of a preview capture, as PNG."""

    async def __call__(
        self,
        task_id: str,
        evidence_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download the screenshot of a preview capture, as PNG."""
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
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, evidence_id, directory).plus(extra_query, extra_body, extra_headers)
        )
