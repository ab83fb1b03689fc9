"""`question.reject`: POST /question/{requestID}/reject"""

from __future__ import annotations

from os import PathLike

from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bool] = Operation(
    "question.reject",
    "POST",
    "/question/{requestID}/reject",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(request_id: object, directory: object) -> Call[bool]:
    return Call(OPERATION, path={"requestID": request_id}, query={"directory": directory})


class QuestionReject(Bound):
    """Decline to answer an agent's question."""

    def __call__(
        self,
        request_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Decline to answer an agent's question."""
        return self._requester.call(_call(request_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        request_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(request_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncQuestionReject(AsyncBound):
    """Decline to answer an agent's question."""

    async def __call__(
        self,
        request_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Decline to answer an agent's question."""
        return await self._requester.call(_call(request_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        request_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(request_id, directory).plus(extra_query, extra_body, extra_headers))
