"""`expertSquad.inspect`: GET /expert-squad/inspect"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from os import PathLike
from typing import Literal

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Paging,
    Response,
)

OPERATION: Operation[_models.ExpertSquadCatalogInspection] = Operation(
    "expertSquad.inspect",
    "GET",
    "/expert-squad/inspect",
    reply="json",
    decode=lambda value: _models.ExpertSquadCatalogInspection.from_dict(value),
    default_directory=True,
)
PAGING: Paging[_models.ExpertSquadCatalogInspection, _models.ExpertSquadCatalogInspectionWorkflow] = Paging(
    lambda page: page.workflows,
    cursor={"workflowCursor": "body:next_workflow_cursor"},
)


def _call(
    id: object, directory: object, installation_scope: object, namespace: object, workflow_cursor: object
) -> Call[_models.ExpertSquadCatalogInspection]:
    return Call(
        OPERATION,
        query={
            "id": id,
            "directory": directory,
            "installationScope": installation_scope,
            "namespace": namespace,
            "workflowCursor": workflow_cursor,
        },
    )


class ExpertSquadInspect(Bound):
    """Read when to choose a squad, with a page of its workflows."""

    def __call__(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        installation_scope: Literal["built_in", "project", "global"] | str | None = None,
        namespace: str | None = None,
        workflow_cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadCatalogInspection:
        """Read when to choose a squad, with a page of its workflows."""
        return self._requester.call(
            _call(id, directory, installation_scope, namespace, workflow_cursor).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        installation_scope: Literal["built_in", "project", "global"] | str | None = None,
        namespace: str | None = None,
        workflow_cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadCatalogInspection]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(id, directory, installation_scope, namespace, workflow_cursor).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        installation_scope: Literal["built_in", "project", "global"] | str | None = None,
        namespace: str | None = None,
        workflow_cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.ExpertSquadCatalogInspectionWorkflow]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(id, directory, installation_scope, namespace, workflow_cursor).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )


class AsyncExpertSquadInspect(AsyncBound):
    """Read when to choose a squad, with a page of its workflows."""

    async def __call__(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        installation_scope: Literal["built_in", "project", "global"] | str | None = None,
        namespace: str | None = None,
        workflow_cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadCatalogInspection:
        """Read when to choose a squad, with a page of its workflows."""
        return await self._requester.call(
            _call(id, directory, installation_scope, namespace, workflow_cursor).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        installation_scope: Literal["built_in", "project", "global"] | str | None = None,
        namespace: str | None = None,
        workflow_cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadCatalogInspection]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(id, directory, installation_scope, namespace, workflow_cursor).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        installation_scope: Literal["built_in", "project", "global"] | str | None = None,
        namespace: str | None = None,
        workflow_cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.ExpertSquadCatalogInspectionWorkflow]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(id, directory, installation_scope, namespace, workflow_cursor).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )
