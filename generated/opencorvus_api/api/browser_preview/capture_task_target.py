"""`browserPreview.captureTaskTarget`: POST /task/{taskID}/browser-preview/capture"""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import Literal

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

OPERATION: Operation[_models.PreviewCaptureResult] = Operation(
    "browserPreview.captureTaskTarget",
    "POST",
    "/task/{taskID}/browser-preview/capture",
    reply="json",
    decode=lambda value: _models.PreviewCaptureResult.from_dict(value),
    default_directory=True,
)


def _call(
    task_id: object, target_id: object, viewport_ids: object, directory: object
) -> Call[_models.PreviewCaptureResult]:
    return Call(
        OPERATION,
        path={"taskID": task_id},
        query={"directory": directory},
        json=_given({"targetID": target_id, "viewportIDs": viewport_ids}),
    )


class BrowserPreviewCaptureTaskTarget(Bound):
    """Take screenshots of a task's preview page at the given viewports."""

    def __call__(
        self,
        task_id: str,
        *,
        target_id: str,
        viewport_ids: Sequence[Literal["desktop", "tablet", "mobile"] | str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PreviewCaptureResult:
        """Take screenshots of a task's preview page at the given viewports."""
        return self._requester.call(
            _call(task_id, target_id, viewport_ids, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        task_id: str,
        *,
        target_id: str,
        viewport_ids: Sequence[Literal["desktop", "tablet", "mobile"] | str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PreviewCaptureResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, target_id, viewport_ids, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncBrowserPreviewCaptureTaskTarget(AsyncBound):
    """Take screenshots of a task's preview page at the given viewports."""

    async def __call__(
        self,
        task_id: str,
        *,
        target_id: str,
        viewport_ids: Sequence[Literal["desktop", "tablet", "mobile"] | str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PreviewCaptureResult:
        """Take screenshots of a task's preview page at the given viewports."""
        return await self._requester.call(
            _call(task_id, target_id, viewport_ids, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        target_id: str,
        viewport_ids: Sequence[Literal["desktop", "tablet", "mobile"] | str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PreviewCaptureResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, target_id, viewport_ids, directory).plus(extra_query, extra_body, extra_headers)
        )
