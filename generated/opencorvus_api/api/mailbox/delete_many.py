"""`mailbox.deleteMany`: DELETE /mailbox"""

from __future__ import annotations

from collections.abc import Sequence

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

OPERATION: Operation[_models.MailboxChange] = Operation(
    "mailbox.deleteMany",
    "DELETE",
    "/mailbox",
    reply="json",
    decode=lambda value: _models.MailboxChange.from_dict(value),
)


def _call(message_ids: object) -> Call[_models.MailboxChange]:
    return Call(OPERATION, json=_given({"messageIDs": message_ids}))


class MailboxDeleteMany(Bound):
    """Remove several notifications for good; their tasks are untouched."""

    def __call__(
        self,
        *,
        message_ids: Sequence[str],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MailboxChange:
        """Remove several notifications for good; their tasks are untouched."""
        return self._requester.call(_call(message_ids).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        message_ids: Sequence[str],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MailboxChange]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(message_ids).plus(extra_query, extra_body, extra_headers))


class AsyncMailboxDeleteMany(AsyncBound):
    """Remove several notifications for good; their tasks are untouched."""

    async def __call__(
        self,
        *,
        message_ids: Sequence[str],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MailboxChange:
        """Remove several notifications for good; their tasks are untouched."""
        return await self._requester.call(_call(message_ids).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        message_ids: Sequence[str],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MailboxChange]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(message_ids).plus(extra_query, extra_body, extra_headers))
