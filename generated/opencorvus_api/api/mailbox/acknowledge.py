"""`mailbox.acknowledge`: PATCH /mailbox/{messageID}"""

from __future__ import annotations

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

OPERATION: Operation[_models.MailboxAcknowledgeResult] = Operation(
    "mailbox.acknowledge",
    "PATCH",
    "/mailbox/{messageID}",
    reply="json",
    decode=lambda value: _models.MailboxAcknowledgeResult.from_dict(value),
)


def _call(message_id: object, action: object) -> Call[_models.MailboxAcknowledgeResult]:
    return Call(OPERATION, path={"messageID": message_id}, json=_given({"action": action}))


class MailboxAcknowledge(Bound):
    """Mark a notification as read, archived or restored."""

    def __call__(
        self,
        message_id: str,
        *,
        action: Literal["read", "archive", "restore"] | str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MailboxAcknowledgeResult:
        """Mark a notification as read, archived or restored."""
        return self._requester.call(_call(message_id, action).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        message_id: str,
        *,
        action: Literal["read", "archive", "restore"] | str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MailboxAcknowledgeResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(message_id, action).plus(extra_query, extra_body, extra_headers))


class AsyncMailboxAcknowledge(AsyncBound):
    """Mark a notification as read, archived or restored."""

    async def __call__(
        self,
        message_id: str,
        *,
        action: Literal["read", "archive", "restore"] | str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MailboxAcknowledgeResult:
        """Mark a notification as read, archived or restored."""
        return await self._requester.call(_call(message_id, action).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        message_id: str,
        *,
        action: Literal["read", "archive", "restore"] | str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MailboxAcknowledgeResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(message_id, action).plus(extra_query, extra_body, extra_headers))
