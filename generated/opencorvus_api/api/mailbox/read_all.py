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
    """PATCH /mailbox/read-all"""

    def __call__(self) -> _models.MailboxChange:
        """PATCH /mailbox/read-all"""
        return self._requester.call(_call())

    def with_response(self) -> Response[_models.MailboxChange]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call())


class AsyncMailboxReadAll(AsyncBound):
    """PATCH /mailbox/read-all"""

    async def __call__(self) -> _models.MailboxChange:
        """PATCH /mailbox/read-all"""
        return await self._requester.call(_call())

    async def with_response(self) -> Response[_models.MailboxChange]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call())
