"""`mailbox.readAll`: PATCH /mailbox/read-all"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.MailboxChange] = Operation(
    "mailbox.readAll",
    "PATCH",
    "/mailbox/read-all",
    reply="json",
    decode=lambda value: _models.MailboxChange.from_dict(value),
)


def _call() -> Call[_models.MailboxChange]:
    return Call(OPERATION)


class MailboxReadAll(Bound):
    """Mark every notification as read, in all projects."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.MailboxChange:
        """Mark every notification as read, in all projects."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.MailboxChange]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncMailboxReadAll(AsyncBound):
    """Mark every notification as read, in all projects."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.MailboxChange:
        """Mark every notification as read, in all projects."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.MailboxChange]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
