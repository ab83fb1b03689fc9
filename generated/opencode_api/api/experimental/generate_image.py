"""`experimental.generate.image`: POST /api/experimental/generate/image"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal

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

OPERATION: Operation[_models.GenerateImageResponse] = Operation(
    "experimental.generate.image",
    "POST",
    "/api/experimental/generate/image",
    reply="json",
    decode=lambda value: _models.GenerateImageResponse.from_dict(value),
    server="opencode2",
    blocking=True,
)


def _call(
    model: object, prompt: object, aspect: object, images: object, n: object, resolution: object
) -> Call[_models.GenerateImageResponse]:
    return Call(
        OPERATION,
        json=_given(
            {"model": model, "prompt": prompt, "aspect": aspect, "images": images, "n": n, "resolution": resolution}
        ),
    )


class ExperimentalGenerateImage(Bound):
    """Have a model make images, outside any session."""

    def __call__(
        self,
        *,
        model: _models.ModelRef | Mapping[str, Any],
        prompt: str,
        aspect: str | None = None,
        images: Sequence[_models.GenerateFile | Mapping[str, Any]] | None = None,
        n: int | None = None,
        resolution: Literal["1K", "2K", "4K"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GenerateImageResponse:
        """Have a model make images, outside any session."""
        return self._requester.call(
            _call(model, prompt, aspect, images, n, resolution).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        model: _models.ModelRef | Mapping[str, Any],
        prompt: str,
        aspect: str | None = None,
        images: Sequence[_models.GenerateFile | Mapping[str, Any]] | None = None,
        n: int | None = None,
        resolution: Literal["1K", "2K", "4K"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GenerateImageResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(model, prompt, aspect, images, n, resolution).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExperimentalGenerateImage(AsyncBound):
    """Have a model make images, outside any session."""

    async def __call__(
        self,
        *,
        model: _models.ModelRef | Mapping[str, Any],
        prompt: str,
        aspect: str | None = None,
        images: Sequence[_models.GenerateFile | Mapping[str, Any]] | None = None,
        n: int | None = None,
        resolution: Literal["1K", "2K", "4K"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GenerateImageResponse:
        """Have a model make images, outside any session."""
        return await self._requester.call(
            _call(model, prompt, aspect, images, n, resolution).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        model: _models.ModelRef | Mapping[str, Any],
        prompt: str,
        aspect: str | None = None,
        images: Sequence[_models.GenerateFile | Mapping[str, Any]] | None = None,
        n: int | None = None,
        resolution: Literal["1K", "2K", "4K"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GenerateImageResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(model, prompt, aspect, images, n, resolution).plus(extra_query, extra_body, extra_headers)
        )
