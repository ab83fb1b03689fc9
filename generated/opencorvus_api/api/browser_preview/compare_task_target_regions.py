"""`browserPreview.compareTaskTargetRegions`: POST /task/{taskID}/browser-preview/compare"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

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

OPERATION: Operation[_models.RegionComparison] = Operation(
    "browserPreview.compareTaskTargetRegions",
    "POST",
    "/task/{taskID}/browser-preview/compare",
    reply="json",
    decode=lambda value: _models.RegionComparison.from_dict(value),
    default_directory=True,
)


def _call(
    task_id: object, inline_bindings: object, target_id: object, directory: object, output: object
) -> Call[_models.RegionComparison]:
    return Call(
        OPERATION,
        path={"taskID": task_id},
        query={"directory": directory},
        json=_given({"inlineBindings": inline_bindings, "targetID": target_id, "output": output}),
    )


class BrowserPreviewCompareTaskTargetRegions(Bound):
    """Compare areas of a task's preview page with their reference images."""

    def __call__(
        self,
        task_id: str,
        *,
        inline_bindings: Sequence[_models.RegionBinding | Mapping[str, Any]],
        target_id: str,
        directory: str | PathLike[str] | None = None,
        output: _models.BrowserPreviewCompareTaskTargetRegionsOutput | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.RegionComparison:
        """Compare areas of a task's preview page with their reference images."""
        return self._requester.call(
            _call(task_id, inline_bindings, target_id, directory, output).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        task_id: str,
        *,
        inline_bindings: Sequence[_models.RegionBinding | Mapping[str, Any]],
        target_id: str,
        directory: str | PathLike[str] | None = None,
        output: _models.BrowserPreviewCompareTaskTargetRegionsOutput | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.RegionComparison]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, inline_bindings, target_id, directory, output).plus(extra_query, extra_body, extra_headers)
        )


class AsyncBrowserPreviewCompareTaskTargetRegions(AsyncBound):
    """Compare areas of a task's preview page with their reference images."""

    async def __call__(
        self,
        task_id: str,
        *,
        inline_bindings: Sequence[_models.RegionBinding | Mapping[str, Any]],
        target_id: str,
        directory: str | PathLike[str] | None = None,
        output: _models.BrowserPreviewCompareTaskTargetRegionsOutput | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.RegionComparison:
        """Compare areas of a task's preview page with their reference images."""
        return await self._requester.call(
            _call(task_id, inline_bindings, target_id, directory, output).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        inline_bindings: Sequence[_models.RegionBinding | Mapping[str, Any]],
        target_id: str,
        directory: str | PathLike[str] | None = None,
        output: _models.BrowserPreviewCompareTaskTargetRegionsOutput | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.RegionComparison]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, inline_bindings, target_id, directory, output).plus(extra_query, extra_body, extra_headers)
        )
