"""The types that pass between an endpoint and a transport. Nothing here does I/O."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Generator, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, Literal, Protocol, Self, TypedDict, TypeVar

from .codec import UNSET, encode

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Item = TypeVar("Item")

Content = bytes | Iterable[bytes]
# The `extra_query`, `extra_body` and `extra_headers` of every operation: see `Call.plus`.
Extra = Mapping[str, object] | None
StreamState = Literal["connecting", "ready", "reconnecting", "closed"]


class Operation(Generic[T_co]):
    """The contract's facts about one operation.

    Attributes:
        path: The route, with `{wireName}` where a path parameter goes.
        reply: What a success holds. A `stream` is server-sent events. A `websocket` call returns its address.
        decode: Turns a reply's JSON, or one event's, into models. Raises `DecodeError` for another shape.
        server: The server whose contract has the operation, or None for a route that no contract has.
        directory_parameter: The query parameter that names a project's directory.
        default_directory: Whether the client's directory fills that parameter when it is absent.
        default_location: Whether the client's directory fills an absent `location` in the body.
        wildcard: The path parameter whose value may hold slashes, if there is one.
        envelope: Whether the result is the field `data` of the reply. `decode` is then given that field.
        blocking: Whether the reply waits for a whole agent turn.
        empty_statuses: Statuses that are a success without a body, such as 304. The result is then None.
        heartbeat: Seconds between a stream's heartbeats, or None where it has none.
        resume: How a stream resumes after a drop, or None where it cannot.
    """

    def __init__(
        self,
        id: str,
        method: str,
        path: str,
        *,
        reply: Literal["json", "bytes", "none", "stream", "websocket"],
        decode: Callable[[Any], T_co],
        server: Literal["opencorvus", "opencode2"] | None = "opencorvus",
        directory_parameter: str = "directory",
        default_directory: bool = False,
        default_location: bool = False,
        wildcard: str | None = None,
        envelope: bool = False,
        blocking: bool = False,
        empty_statuses: tuple[int, ...] = (),
        heartbeat: float | None = None,
        resume: Literal["sequence", "cursor", "log"] | None = None,
    ) -> None:
        self.id = id
        self.method = method
        self.path = path
        self.reply = reply
        self.decode = decode
        self.server = server
        self.directory_parameter = directory_parameter
        self.default_directory = default_directory
        self.default_location = default_location
        self.wildcard = wildcard
        self.envelope = envelope
        self.blocking = blocking
        self.empty_statuses = empty_statuses
        self.heartbeat = heartbeat
        self.resume = resume


class Call(Generic[T_co]):
    """An operation with its arguments, under their wire names.

    A query or header value of None is left out. `json` may hold models: `codec.encode` makes it plain.
    """

    __slots__ = ("content", "headers", "json", "operation", "path", "query")

    def __init__(
        self,
        operation: Operation[T_co],
        *,
        path: Mapping[str, object] | None = None,
        query: Mapping[str, object] | None = None,
        headers: Mapping[str, object] | None = None,
        json: object = UNSET,
        content: Content | None = None,
    ) -> None:
        self.operation = operation
        self.path = path or {}
        self.query = query or {}
        self.headers = headers or {}
        self.json = json
        self.content = content

    def plus(self, query: Extra, body: Extra, headers: Extra) -> Self:
        """Add values that the contract lacks, under their wire names. Each replaces an argument of the same name.

        None is sent as null in the body, and is left out of the query and the headers.
        """
        if query is not None:
            self.query = {**self.query, **self._checked("extra_query", query)}
        if headers is not None:
            self.headers = {**self.headers, **self._checked("extra_headers", headers)}
        if body is not None and self._checked("extra_body", body):
            fields = {} if self.json is UNSET else encode(self.json)
            if self.content is not None or not isinstance(fields, dict):
                raise TypeError(f"{self.operation.id}: extra_body cannot be added to a body that is not a JSON object")
            self.json = {**fields, **body}
        return self

    def _checked(self, name: str, values: object) -> Mapping[str, object]:
        if not isinstance(values, Mapping) or not all(isinstance(key, str) for key in values):
            raise TypeError(f"{self.operation.id}: {name} must be a dict whose keys are strings")
        return values


class Paging(Generic[T, Item]):
    """How to get from one page of a list to the next. Paths are dotted and in wire spelling.

    Attributes:
        items: Picks the items out of a decoded page.
        cursor: For each query parameter of the next request, where its value is: `body:<path>`,
            `header:<name>`, or `last:<path>` in the page's last item. The list ends when none has a value.
        more: A flag in the body. The list ends when it is false.
        done: A flag in the body. The list ends when it is true.
        page_size: The server's default for `limit`. When set, a shorter page ends the list.
        first_page_only: Query parameters that cannot be sent together with a cursor.
    """

    def __init__(
        self,
        items: Callable[[T], Sequence[Item]],
        cursor: Mapping[str, str],
        *,
        more: str | None = None,
        done: str | None = None,
        page_size: int | None = None,
        first_page_only: Sequence[str] = (),
    ) -> None:
        self.items = items
        self.cursor = cursor
        self.more = more
        self.done = done
        self.page_size = page_size
        self.first_page_only = first_page_only


class StatusError(Exception):
    """The details of a reply with an error status. Catch its subclass `opencorvus.APIStatusError`."""

    code: str
    status_code: int
    name: str | None
    message: str
    body: Any
    request_id: str | None


class Response(Generic[T_co]):
    """A reply with its status and headers. After an error status, `error` is set and `data` is None."""

    __slots__ = ("data", "error", "headers", "request_id", "status_code")

    def __init__(
        self,
        data: T_co | None,
        error: StatusError | None,
        status_code: int,
        headers: Mapping[str, str],
        request_id: str | None,
    ) -> None:
        self.data = data
        self.error = error
        self.status_code = status_code
        self.headers = headers
        self.request_id = request_id

    def __repr__(self) -> str:
        return f"Response(status_code={self.status_code}, request_id={self.request_id!r})"


class EventStream(Protocol[T_co]):
    """A stream of server-sent events."""

    @property
    def state(self) -> StreamState: ...
    def on(self, type: str, callback: Callable[[T_co], object]) -> None: ...
    def off(self, type: str, callback: Callable[[T_co], object] | None = None) -> None: ...
    def close(self) -> None: ...
    def __iter__(self) -> Iterator[T_co]: ...
    def __next__(self) -> T_co: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *exc_info: object) -> None: ...


class AsyncEventStream(Protocol[T_co]):
    """A stream of server-sent events."""

    @property
    def state(self) -> StreamState: ...
    def on(self, type: str, callback: Callable[[T_co], object]) -> None: ...
    def off(self, type: str, callback: Callable[[T_co], object] | None = None) -> None: ...
    async def close(self) -> None: ...
    def __aiter__(self) -> AsyncIterator[T_co]: ...
    async def __anext__(self) -> T_co: ...
    async def __aenter__(self) -> Self: ...
    async def __aexit__(self, *exc_info: object) -> None: ...
    def __await__(self) -> Generator[Any, None, Self]: ...


class StreamOptions(TypedDict, total=False):
    """Options of every streaming operation. Times are seconds."""

    retry_delay: float
    max_retry_delay: float
    max_retries: int | None
    idle_timeout: float | None
    max_event_size: int
    on_error: Callable[[Exception], object]
    on_state: Callable[[StreamState], object]
    on_gap: Callable[[], object]


class Requester(Protocol):
    """The transport behind the sync namespaces."""

    def call(self, call: Call[T]) -> T: ...
    def respond(self, call: Call[T]) -> Response[T]: ...
    def stream(self, call: Call[T], options: StreamOptions) -> EventStream[T]: ...
    def pages(self, call: Call[T], paging: Paging[T, Item]) -> Iterator[Item]: ...


class AsyncRequester(Protocol):
    """The transport behind the async namespaces."""

    async def call(self, call: Call[T]) -> T: ...
    async def respond(self, call: Call[T]) -> Response[T]: ...
    def stream(self, call: Call[T], options: StreamOptions) -> AsyncEventStream[T]: ...
    def pages(self, call: Call[T], paging: Paging[T, Item]) -> AsyncIterator[Item]: ...


class Bound:
    """An endpoint or namespace of the sync client."""

    def __init__(self, requester: Requester) -> None:
        self._requester = requester


class AsyncBound:
    """An endpoint or namespace of the async client."""

    def __init__(self, requester: AsyncRequester) -> None:
        self._requester = requester
