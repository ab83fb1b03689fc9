"""Calls a generated operation without loading its models, and gives the reply as plain JSON."""

from __future__ import annotations

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from opencorvus_api.codec import UNSET
from opencorvus_api.runtime import Call, Operation

from .._core import retry
from .._core.outgoing import PLACEHOLDER
from .._core.waiting import SharedRequest
from ..errors import OpenCorvusError

if TYPE_CHECKING:
    from .._runtime import Runtime


class Route:
    """A generated operation, named by its module under the `api` of its package, which loads on first use."""

    def __init__(self, module: str, *, package: str = "opencorvus_api", path: str | None = None) -> None:
        """`path` is that of a server's own variant of the operation."""
        self.module = module
        self._package = package
        self._changes: dict[str, Any] = {"path": path} if path else {}
        if package == "opencorvus_api":  # OpenCode 1 shares these routes, and needs the directory on all of them.
            self._changes["default_directory"] = True

    @cached_property
    def operation(self) -> Operation[Any]:
        """The operation, about the client's project, and with nothing to decode its replies."""
        generated = import_module(f"{self._package}.api.{self.module}").OPERATION
        return Operation(**vars(generated) | {"decode": lambda reply: reply} | self._changes)

    def call(self, *ids: str, json: object = UNSET, **query: object) -> Call[Any]:
        """The call, with `ids` for the path's parameters in their order. `directory=` replaces the client's."""
        if "directory" in query:
            query[self.operation.directory_parameter] = query.pop("directory")
        path = dict(zip(PLACEHOLDER.findall(self.operation.path), ids, strict=True))
        return Call(self.operation, path=path, query=query, json=json)

    async def __call__(self, runtime: Runtime, *ids: str, json: object = UNSET, **query: object) -> Any:
        return await runtime.connection.fetch_json(self.call(*ids, json=json, **query))

    async def read_now(self, runtime: Runtime, *ids: str, json: object = UNSET) -> Any:
        """The reply to a request that began after this call. Runs that start together share one, and its error."""

        async def request() -> Any:
            try:
                return await self(runtime, *ids, json=json)
            except OpenCorvusError as error:
                return error

        key = f"{self.module} {ids} {json}"
        shared = runtime.per_identity(key, lambda: SharedRequest[Any](runtime.io), scope=runtime.io.loop())
        if isinstance(reply := await shared.get(request), OpenCorvusError):
            raise reply
        return reply


class Setter(Route):
    """A route that leaves the same state however often it is called, so that it is tried again as a read is."""

    async def __call__(self, runtime: Runtime, *ids: str, json: object = UNSET, **query: object) -> Any:
        call = self.call(*ids, json=json, **query)
        return await retry.repeat(
            call.operation.id,
            lambda: runtime.connection.fetch_json(call),
            retries=runtime.settings.max_retries,
            sleep=runtime.connection.sender.closed.wait,
            when=lambda error: retry.is_transient(error) and not isinstance(error.__cause__, retry.UNSENT),
        )
