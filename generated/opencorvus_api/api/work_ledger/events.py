"""`workLedger.events`: GET /work-ledger/events"""

from __future__ import annotations

from typing import Unpack

from ... import models as _models
from ... import unions as _unions
from ...runtime import (
    AsyncBound,
    AsyncEventStream,
    Bound,
    Call,
    EventStream,
    Extra,
    Operation,
    StreamOptions,
)

OPERATION: Operation[_models.WorkLedgerEvent] = Operation(
    "workLedger.events",
    "GET",
    "/work-ledger/events",
    reply="stream",
    decode=lambda value: _unions.work_ledger_event(value),
    heartbeat=10,
)


def _call() -> Call[_models.WorkLedgerEvent]:
    return Call(OPERATION)


class WorkLedgerEvents(Bound):
    """Stream hints that the list of work or the mailbox has changed."""

    def __call__(
        self,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[_models.WorkLedgerEvent]:
        """Stream hints that the list of work or the mailbox has changed."""
        return self._requester.stream(_call().plus(extra_query, extra_body, extra_headers), options)


class AsyncWorkLedgerEvents(AsyncBound):
    """Stream hints that the list of work or the mailbox has changed."""

    def __call__(
        self,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[_models.WorkLedgerEvent]:
        """Stream hints that the list of work or the mailbox has changed."""
        return self._requester.stream(_call().plus(extra_query, extra_body, extra_headers), options)
