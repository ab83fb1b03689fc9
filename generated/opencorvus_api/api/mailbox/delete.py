"""`mailbox.delete`: DELETE /mailbox/{messageID}"""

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

OPERATION: Operation[_models.MailboxDeleteResult] = Operation(
    "mailbox.delete",
    "DELETE",
    "/mailbox/{messageID}",
    reply="json",
    decode=lambda value: _models.MailboxDeleteResult.from_dict(value),
)


def _call(message_id: object) -> Call[_models.MailboxDeleteResult]:
    return Call(OPERATION, path={"messageID": message_id})


class MailboxDelete(Bound):
    """Remove a notification for good; its task is untouched."""

    def __call__(
        self, message_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.MailboxDeleteResult:
        """Remove a notification for good; its task is untouched."""
        return self._requester.call(_call(message_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, message_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.MailboxDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(message_id).plus(extra_query, extra_body, extra_headers))


class AsyncMailboxDelete(AsyncBound):
    """Remove a notification for good; its task is untouched."""

    async def __call__(
        self, message_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.MailboxDeleteResult:
        """Remove a notification for good; its task is untouched."""
        return await self._requester.call(_call(message_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, message_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.MailboxDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(message_id).plus(extra_query, extra_body, extra_headers))
