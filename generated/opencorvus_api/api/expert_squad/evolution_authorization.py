"""`expertSquad.evolutionAuthorization`: POST /expert-squad/evolution-authorization"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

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

OPERATION: Operation[_models.EvolutionAuthorization] = Operation(
    "expertSquad.evolutionAuthorization",
    "POST",
    "/expert-squad/evolution-authorization",
    reply="json",
    decode=lambda value: _models.EvolutionAuthorization.from_dict(value),
    default_directory=True,
)


def _call(
    confirmation_text: object, intent: object, session_id: object, task_id: object, directory: object
) -> Call[_models.EvolutionAuthorization]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {"confirmationText": confirmation_text, "intent": intent, "sessionID": session_id, "taskID": task_id}
        ),
    )


class ExpertSquadEvolutionAuthorization(Bound):
    """Record the user's consent to change a squad's revision; this wakes the task."""

    def __call__(
        self,
        *,
        confirmation_text: str,
        intent: _models.EvolutionIntent | Mapping[str, Any],
        session_id: str,
        task_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.EvolutionAuthorization:
        """Record the user's consent to change a squad's revision; this wakes the task."""
        return self._requester.call(
            _call(confirmation_text, intent, session_id, task_id, directory).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        confirmation_text: str,
        intent: _models.EvolutionIntent | Mapping[str, Any],
        session_id: str,
        task_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.EvolutionAuthorization]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(confirmation_text, intent, session_id, task_id, directory).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncExpertSquadEvolutionAuthorization(AsyncBound):
    """Record the user's consent to change a squad's revision; this wakes the task."""

    async def __call__(
        self,
        *,
        confirmation_text: str,
        intent: _models.EvolutionIntent | Mapping[str, Any],
        session_id: str,
        task_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.EvolutionAuthorization:
        """Record the user's consent to change a squad's revision; this wakes the task."""
        return await self._requester.call(
            _call(confirmation_text, intent, session_id, task_id, directory).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        confirmation_text: str,
        intent: _models.EvolutionIntent | Mapping[str, Any],
        session_id: str,
        task_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.EvolutionAuthorization]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(confirmation_text, intent, session_id, task_id, directory).plus(
                extra_query, extra_body, extra_headers
            )
        )
