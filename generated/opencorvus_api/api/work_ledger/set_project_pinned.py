"""`workLedger.setProjectPinned`: PATCH /work-ledger/project/{projectID}/pin"""

from __future__ import annotations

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

OPERATION: Operation[_models.Project] = Operation(
    "workLedger.setProjectPinned",
    "PATCH",
    "/work-ledger/project/{projectID}/pin",
    reply="json",
    decode=lambda value: _models.Project.from_dict(value),
)


def _call(project_id: object, pinned: object) -> Call[_models.Project]:
    return Call(OPERATION, path={"projectID": project_id}, json=_given({"pinned": pinned}))


class WorkLedgerSetProjectPinned(Bound):
    """Keep a project at the top of the work list, or stop doing so."""

    def __call__(
        self,
        project_id: str,
        *,
        pinned: bool,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Project:
        """Keep a project at the top of the work list, or stop doing so."""
        return self._requester.call(_call(project_id, pinned).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        project_id: str,
        *,
        pinned: bool,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Project]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(project_id, pinned).plus(extra_query, extra_body, extra_headers))


class AsyncWorkLedgerSetProjectPinned(AsyncBound):
    """Keep a project at the top of the work list, or stop doing so."""

    async def __call__(
        self,
        project_id: str,
        *,
        pinned: bool,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Project:
        """Keep a project at the top of the work list, or stop doing so."""
        return await self._requester.call(_call(project_id, pinned).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        project_id: str,
        *,
        pinned: bool,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Project]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(project_id, pinned).plus(extra_query, extra_body, extra_headers))
