"""`mailbox.deleteMany`: DELETE /mailbox"""

from __future__ import annotations

from collections.abc import Sequence

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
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

    def __call__(self, *, message_ids: Sequence[str]) -> _models.MailboxChange:
        """Remove several notifications for good; their tasks are untouched."""
        return self._requester.call(_call(message_ids))

    def with_response(self, *, message_ids: Sequence[str]) -> Response[_models.MailboxChange]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(message_ids))


class AsyncMailboxDeleteMany(AsyncBound):
    """Remove several notifications for good; their tasks are untouched."""

    async def __call__(self, *, message_ids: Sequence[str]) -> _models.MailboxChange:
        """Remove several notifications for good; their tasks are untouched."""
        return await self._requester.call(_call(message_ids))

    async def with_response(self, *, message_ids: Sequence[str]) -> Response[_models.MailboxChange]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(message_ids))
