"""`mailbox.readAll`: PATCH /mailbox/read-all"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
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

    def __call__(self) -> _models.MailboxChange:
        """Mark every notification as read, in all projects."""
        return self._requester.call(_call())

    def with_response(self) -> Response[_models.MailboxChange]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call())


class AsyncMailboxReadAll(AsyncBound):
    """Mark every notification as read, in all projects."""

    async def __call__(self) -> _models.MailboxChange:
        """Mark every notification as read, in all projects."""
        return await self._requester.call(_call())

    async def with_response(self) -> Response[_models.MailboxChange]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call())
