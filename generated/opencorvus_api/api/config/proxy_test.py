"""`config.proxy.test`: POST /config/proxy/test"""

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

OPERATION: Operation[_models.NetworkProxyTestResponse] = Operation(
    "config.proxy.test",
    "POST",
    "/config/proxy/test",
    reply="json",
    decode=lambda value: _models.NetworkProxyTestResponse.from_dict(value),
    default_directory=True,
)


def _call(proxy: object, directory: object) -> Call[_models.NetworkProxyTestResponse]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"proxy": proxy}))


class ConfigProxyTest(Bound):
    """Try proxy settings with one outgoing request, without saving them."""

    def __call__(
        self,
        *,
        proxy: _models.NetworkProxyConfig | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.NetworkProxyTestResponse:
        """Try proxy settings with one outgoing request, without saving them."""
        return self._requester.call(_call(proxy, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        proxy: _models.NetworkProxyConfig | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.NetworkProxyTestResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(proxy, directory).plus(extra_query, extra_body, extra_headers))


class AsyncConfigProxyTest(AsyncBound):
    """Try proxy settings with one outgoing request, without saving them."""

    async def __call__(
        self,
        *,
        proxy: _models.NetworkProxyConfig | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.NetworkProxyTestResponse:
        """Try proxy settings with one outgoing request, without saving them."""
        return await self._requester.call(_call(proxy, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        proxy: _models.NetworkProxyConfig | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.NetworkProxyTestResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(proxy, directory).plus(extra_query, extra_body, extra_headers))
