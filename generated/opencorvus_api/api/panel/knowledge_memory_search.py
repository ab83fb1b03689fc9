"""`panel.knowledge.memory.search`: POST /panel/knowledge/memory/search"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import given as _given
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.PanelKnowledgeMemorySearchItem]] = Operation(
    "panel.knowledge.memory.search",
    "POST",
    "/panel/knowledge/memory/search",
    reply="json",
    decode=lambda value: (
        [_models.PanelKnowledgeMemorySearchItem.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(query: object, directory: object, limit: object) -> Call[list[_models.PanelKnowledgeMemorySearchItem]]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"query": query, "limit": limit}))


class PanelKnowledgeMemorySearch(Bound):
    """Find passages in the project's saved memories."""

    def __call__(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.PanelKnowledgeMemorySearchItem]:
        """Find passages in the project's saved memories."""
        return self._requester.call(_call(query, directory, limit).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.PanelKnowledgeMemorySearchItem]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(query, directory, limit).plus(extra_query, extra_body, extra_headers))


class AsyncPanelKnowledgeMemorySearch(AsyncBound):
    """Find passages in the project's saved memories."""

    async def __call__(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.PanelKnowledgeMemorySearchItem]:
        """Find passages in the project's saved memories."""
        return await self._requester.call(_call(query, directory, limit).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.PanelKnowledgeMemorySearchItem]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(query, directory, limit).plus(extra_query, extra_body, extra_headers)
        )
