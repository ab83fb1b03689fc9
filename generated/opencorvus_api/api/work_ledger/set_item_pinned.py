"""`workLedger.setItemPinned`: PATCH /work-ledger/item/{kind}/{itemID}/pin"""

from __future__ import annotations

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

OPERATION: Operation[_models.WorkLedgerSetItemPinnedResult] = Operation(
    "workLedger.setItemPinned",
    "PATCH",
    "/work-ledger/item/{kind}/{itemID}/pin",
    reply="json",
    decode=lambda value: _models.WorkLedgerSetItemPinnedResult.from_dict(value),
    default_directory=True,
)


def _call(
    kind: object, item_id: object, pinned: object, directory: object
) -> Call[_models.WorkLedgerSetItemPinnedResult]:
    return Call(
        OPERATION,
        path={"kind": kind, "itemID": item_id},
        query={"directory": directory},
        json=_given({"pinned": pinned}),
    )


class WorkLedgerSetItemPinned(Bound):
    """Keep a mission, task or chat at the top of the work list, or stop doing so."""

    def __call__(
        self,
        kind: Literal["mission", "task", "chat"] | str,
        item_id: str,
        *,
        pinned: bool,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WorkLedgerSetItemPinnedResult:
        """Keep a mission, task or chat at the top of the work list, or stop doing so."""
        return self._requester.call(
            _call(kind, item_id, pinned, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        kind: Literal["mission", "task", "chat"] | str,
        item_id: str,
        *,
        pinned: bool,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WorkLedgerSetItemPinnedResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(kind, item_id, pinned, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncWorkLedgerSetItemPinned(AsyncBound):
    """Keep a mission, task or chat at the top of the work list, or stop doing so."""

    async def __call__(
        self,
        kind: Literal["mission", "task", "chat"] | str,
        item_id: str,
        *,
        pinned: bool,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WorkLedgerSetItemPinnedResult:
        """Keep a mission, task or chat at the top of the work list, or stop doing so."""
        return await self._requester.call(
            _call(kind, item_id, pinned, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        kind: Literal["mission", "task", "chat"] | str,
        item_id: str,
        *,
        pinned: bool,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WorkLedgerSetItemPinnedResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(kind, item_id, pinned, directory).plus(extra_query, extra_body, extra_headers)
        )
