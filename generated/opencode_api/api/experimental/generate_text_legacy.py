"""`experimental.generate.textLegacy`: POST /api/experimental/generate"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opencorvus_api.codec import UNSET, Unset
from opencorvus_api.codec import given as _given
from opencorvus_api.codec import warn_deprecated as _warn_deprecated
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.GenerateTextResponse] = Operation(
    "experimental.generate.textLegacy",
    "POST",
    "/api/experimental/generate",
    reply="json",
    decode=lambda value: _models.GenerateTextResponse.from_dict(value),
    server="opencode2",
    blocking=True,
)


def _call(prompt: object, model: object) -> Call[_models.GenerateTextResponse]:
    _warn_deprecated("experimental.generate.textLegacy")
    return Call(OPERATION, json=_given({"prompt": prompt, "model": model}, nullable=("model",)))


class ExperimentalGenerateTextLegacy(Bound):
    """Deprecated. Have a model write text, through the older route."""

    def __call__(
        self,
        *,
        prompt: str,
        model: Unset | _models.ModelRef | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GenerateTextResponse:
        """Deprecated. Have a model write text, through the older route."""
        return self._requester.call(_call(prompt, model).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        prompt: str,
        model: Unset | _models.ModelRef | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GenerateTextResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(prompt, model).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalGenerateTextLegacy(AsyncBound):
    """Deprecated. Have a model write text, through the older route."""

    async def __call__(
        self,
        *,
        prompt: str,
        model: Unset | _models.ModelRef | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GenerateTextResponse:
        """Deprecated. Have a model write text, through the older route."""
        return await self._requester.call(_call(prompt, model).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        prompt: str,
        model: Unset | _models.ModelRef | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GenerateTextResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(prompt, model).plus(extra_query, extra_body, extra_headers))
