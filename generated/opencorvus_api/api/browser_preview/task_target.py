"""`browserPreview.taskTarget`: GET /task/{taskID}/browser-preview"""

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

OPERATION: Operation[_models.PreviewTarget] = Operation(
    "browserPreview.taskTarget",
    "GET",
    "/task/{taskID}/browser-preview",
    reply="json",
    decode=lambda value: _models.PreviewTarget.from_dict(value),
    default_directory=True,
)


def _call(task_id: object, directory: object) -> Call[_models.PreviewTarget]:
    return Call(OPERATION, path={"taskID": task_id}, query={"directory": directory})


class BrowserPreviewTaskTarget(Bound):
    """Show which page a task previews, and the other candidates."""

    def __call__(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PreviewTarget:
        """Show which page a task previews, and the other candidates."""
        return self._requester.call(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PreviewTarget]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncBrowserPreviewTaskTarget(AsyncBound):
    """Show which page a task previews, and the other candidates."""

    async def __call__(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PreviewTarget:
        """Show which page a task previews, and the other candidates."""
        return await self._requester.call(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PreviewTarget]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))
