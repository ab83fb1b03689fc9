"""`experimental.generate.decisions`: POST /api/experimental/generate/decisions"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.GenerateDecisionsResponse] = Operation(
    "experimental.generate.decisions",
    "POST",
    "/api/experimental/generate/decisions",
    reply="json",
    decode=lambda value: _models.GenerateDecisionsResponse.from_dict(value),
    server="opencode2",
    blocking=True,
)


def _call(input: object, model: object, questions: object) -> Call[_models.GenerateDecisionsResponse]:
    return Call(OPERATION, json=_given({"input": input, "model": model, "questions": questions}))


class ExperimentalGenerateDecisions(Bound):
    """Have a model answer typed questions, outside any session."""

    def __call__(
        self,
        *,
        input: Sequence[_models.GenerateDecisionPart | Mapping[str, Any]],
        model: _models.ModelRef | Mapping[str, Any],
        questions: Sequence[_models.GenerateDecisionQuestion | Mapping[str, Any]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GenerateDecisionsResponse:
        """Have a model answer typed questions, outside any session."""
        return self._requester.call(_call(input, model, questions).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        input: Sequence[_models.GenerateDecisionPart | Mapping[str, Any]],
        model: _models.ModelRef | Mapping[str, Any],
        questions: Sequence[_models.GenerateDecisionQuestion | Mapping[str, Any]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GenerateDecisionsResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(input, model, questions).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalGenerateDecisions(AsyncBound):
    """Have a model answer typed questions, outside any session."""

    async def __call__(
        self,
        *,
        input: Sequence[_models.GenerateDecisionPart | Mapping[str, Any]],
        model: _models.ModelRef | Mapping[str, Any],
        questions: Sequence[_models.GenerateDecisionQuestion | Mapping[str, Any]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GenerateDecisionsResponse:
        """Have a model answer typed questions, outside any session."""
        return await self._requester.call(_call(input, model, questions).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        input: Sequence[_models.GenerateDecisionPart | Mapping[str, Any]],
        model: _models.ModelRef | Mapping[str, Any],
        questions: Sequence[_models.GenerateDecisionQuestion | Mapping[str, Any]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GenerateDecisionsResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(input, model, questions).plus(extra_query, extra_body, extra_headers)
        )
