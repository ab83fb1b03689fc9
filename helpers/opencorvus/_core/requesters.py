"""Carries out the calls that the generated namespaces build."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from typing import TypeVar, cast

from opencorvus_api.runtime import AsyncEventStream, Call, EventStream, Paging, Response, StreamOptions

from ..errors import ProtocolViolationError
from . import replies
from .connection import Connection
from .io import drive, drive_iter
from .outgoing import Outgoing

T = TypeVar("T")
Item = TypeVar("Item")


class AsyncRequester:
    """Carries out the calls of the async namespaces. A helper's call may first detect the server."""

    def __init__(self, connection: Connection, *, for_helper: bool = False) -> None:
        self._connection = connection
        self._for_helper = for_helper

    async def call(self, call: Call[T]) -> T:
        if call.operation.reply == "websocket":
            await self._connection.check_server_has(call.operation)
            return cast(T, "ws" + Outgoing(call, self._connection.settings).url.removeprefix("http"))
        try:
            response = await self._connection.succeed(call, for_helper=self._for_helper)
            result: T = replies.value(call.operation, response, self._connection.traits)
        except ProtocolViolationError as error:
            await self._connection.name_version(error)
            raise
        return result

    async def respond(self, call: Call[T]) -> Response[T]:
        connection = self._connection
        response = await connection.fetch(call, for_helper=self._for_helper)
        error = connection.failure(call, response)
        data = None if error else replies.value(call.operation, response, connection.traits)
        identifier = error.request_id if error else replies.request_id(response)
        return Response(data, error, response.status_code, response.headers, identifier)

    def stream(self, call: Call[T], options: StreamOptions) -> AsyncEventStream[T]:
        from .streams import AsyncStream, Subscription

        return AsyncStream(Subscription(self._connection, call, options, for_helper=self._for_helper))

    def pages(self, call: Call[T], paging: Paging[T, Item]) -> AsyncIterator[Item]:
        from .paging import walk

        return walk(self._connection, call, paging, for_helper=self._for_helper)


class SyncRequester:
    """Carries out the calls of the sync namespaces."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._logic = AsyncRequester(connection)

    def call(self, call: Call[T]) -> T:
        return drive(self._logic.call(call))

    def respond(self, call: Call[T]) -> Response[T]:
        return drive(self._logic.respond(call))

    def stream(self, call: Call[T], options: StreamOptions) -> EventStream[T]:
        from .streams import Stream, Subscription

        return Stream(Subscription(self._connection, call, options, for_helper=False))

    def pages(self, call: Call[T], paging: Paging[T, Item]) -> Iterator[Item]:
        return drive_iter(self._logic.pages(call, paging))
