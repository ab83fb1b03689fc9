"""`interaction.reply`: POST /interaction/{interactionID}/reply"""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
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

OPERATION: Operation[_models.Interaction] = Operation(
    "interaction.reply",
    "POST",
    "/interaction/{interactionID}/reply",
    reply="json",
    decode=lambda value: _models.Interaction.from_dict(value),
    default_directory=True,
)


def _call(
    interaction_id: object, directory: object, answers: object, decision: object, message: object
) -> Call[_models.Interaction]:
    return Call(
        OPERATION,
        path={"interactionID": interaction_id},
        query={"directory": directory},
        json=_given({"answers": answers, "decision": decision, "message": message}),
    )


class InteractionReply(Bound):
    """Answer a task's question or approval request; a second answer is a 404."""

    def __call__(
        self,
        interaction_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        answers: Sequence[Sequence[str]] | None = None,
        decision: Literal["allow_once", "allow_task", "allow_project", "deny"] | str | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Interaction:
        """Answer a task's question or approval request; a second answer is a 404."""
        return self._requester.call(
            _call(interaction_id, directory, answers, decision, message).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        interaction_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        answers: Sequence[Sequence[str]] | None = None,
        decision: Literal["allow_once", "allow_task", "allow_project", "deny"] | str | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Interaction]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(interaction_id, directory, answers, decision, message).plus(extra_query, extra_body, extra_headers)
        )


class AsyncInteractionReply(AsyncBound):
    """Answer a task's question or approval request; a second answer is a 404."""

    async def __call__(
        self,
        interaction_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        answers: Sequence[Sequence[str]] | None = None,
        decision: Literal["allow_once", "allow_task", "allow_project", "deny"] | str | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Interaction:
        """Answer a task's question or approval request; a second answer is a 404."""
        return await self._requester.call(
            _call(interaction_id, directory, answers, decision, message).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        interaction_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        answers: Sequence[Sequence[str]] | None = None,
        decision: Literal["allow_once", "allow_task", "allow_project", "deny"] | str | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Interaction]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(interaction_id, directory, answers, decision, message).plus(extra_query, extra_body, extra_headers)
        )
