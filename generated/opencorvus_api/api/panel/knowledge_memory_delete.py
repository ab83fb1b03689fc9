"""`panel.knowledge.memory.delete`: DELETE /panel/knowledge/memory/{id}"""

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

OPERATION: Operation[_models.OkResult] = Operation(
    "panel.knowledge.memory.delete",
    "DELETE",
    "/panel/knowledge/memory/{id}",
    reply="json",
    decode=lambda value: _models.OkResult.from_dict(value),
    default_directory=True,
)


def _call(id: object, directory: object) -> Call[_models.OkResult]:
    return Call(OPERATION, path={"id": id}, query={"directory": directory})


class PanelKnowledgeMemoryDelete(Bound):
    """Make the project forget one saved memory."""

    def __call__(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.OkResult:
        """Make the project forget one saved memory."""
        return self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.OkResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncPanelKnowledgeMemoryDelete(AsyncBound):
    """Make the project forget one saved memory."""

    async def __call__(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.OkResult:
        """Make the project forget one saved memory."""
        return await self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.OkResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))
