"""`question.reply`: POST /question/{requestID}/reply"""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike

from ...codec import given as _given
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
    "question.reply",
    "POST",
    "/question/{requestID}/reply",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(request_id: object, answers: object, directory: object) -> Call[bool]:
    return Call(
        OPERATION, path={"requestID": request_id}, query={"directory": directory}, json=_given({"answers": answers})
    )


class QuestionReply(Bound):
    """Answer an agent, with one list for each question; answers are not validated."""

    def __call__(
        self,
        request_id: str,
        *,
        answers: Sequence[Sequence[str]],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Answer an agent, with one list for each question; answers are not validated."""
        return self._requester.call(_call(request_id, answers, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        request_id: str,
        *,
        answers: Sequence[Sequence[str]],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(request_id, answers, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncQuestionReply(AsyncBound):
    """Answer an agent, with one list for each question; answers are not validated."""

    async def __call__(
        self,
        request_id: str,
        *,
        answers: Sequence[Sequence[str]],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Answer an agent, with one list for each question; answers are not validated."""
        return await self._requester.call(
            _call(request_id, answers, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        request_id: str,
        *,
        answers: Sequence[Sequence[str]],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(request_id, answers, directory).plus(extra_query, extra_body, extra_headers)
        )
