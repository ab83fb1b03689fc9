"""`browserPreview.selectTaskTarget`: PUT /task/{taskID}/browser-preview/target"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.PreviewTarget] = Operation(
    "browserPreview.selectTaskTarget",
    "PUT",
    "/task/{taskID}/browser-preview/target",
    reply="json",
    decode=lambda value: _models.PreviewTarget.from_dict(value),
    default_directory=True,
)


def _call(task_id: object, body: object, directory: object) -> Call[_models.PreviewTarget]:
    return Call(OPERATION, path={"taskID": task_id}, query={"directory": directory}, json=body)


class BrowserPreviewSelectTaskTarget(Bound):
    """Choose which page a task previews, by saved id or by URL."""

    def __call__(
        self,
        task_id: str,
        *,
        body: _models.BrowserPreviewSelectTaskTargetInput | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PreviewTarget:
        """Choose which page a task previews, by saved id or by URL."""
        return self._requester.call(_call(task_id, body, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        body: _models.BrowserPreviewSelectTaskTargetInput | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PreviewTarget]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, body, directory).plus(extra_query, extra_body, extra_headers))


class AsyncBrowserPreviewSelectTaskTarget(AsyncBound):
    """Choose which page a task previews, by saved id or by URL."""

    async def __call__(
        self,
        task_id: str,
        *,
        body: _models.BrowserPreviewSelectTaskTargetInput | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PreviewTarget:
        """Choose which page a task previews, by saved id or by URL."""
        return await self._requester.call(_call(task_id, body, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        task_id: str,
        *,
        body: _models.BrowserPreviewSelectTaskTargetInput | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PreviewTarget]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )
