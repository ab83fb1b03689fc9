"""`interaction.reject`: POST /interaction/{interactionID}/reject"""

from __future__ import annotations

from os import PathLike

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
    "interaction.reject",
    "POST",
    "/interaction/{interactionID}/reject",
    reply="json",
    decode=lambda value: _models.Interaction.from_dict(value),
    default_directory=True,
)


def _call(interaction_id: object, directory: object, message: object) -> Call[_models.Interaction]:
    return Call(
        OPERATION,
        path={"interactionID": interaction_id},
        query={"directory": directory},
        json=_given({"message": message}),
    )


class InteractionReject(Bound):
    """Decline a task's question or approval request."""

    def __call__(
        self,
        interaction_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Interaction:
        """Decline a task's question or approval request."""
        return self._requester.call(
            _call(interaction_id, directory, message).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        interaction_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Interaction]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(interaction_id, directory, message).plus(extra_query, extra_body, extra_headers)
        )


class AsyncInteractionReject(AsyncBound):
    """Decline a task's question or approval request."""

    async def __call__(
        self,
        interaction_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Interaction:
        """Decline a task's question or approval request."""
        return await self._requester.call(
            _call(interaction_id, directory, message).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        interaction_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Interaction]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(interaction_id, directory, message).plus(extra_query, extra_body, extra_headers)
        )
