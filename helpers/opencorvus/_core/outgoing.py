"""Builds the URL, headers and body of a request from a call."""

from __future__ import annotations

import io
import json
import re
from collections.abc import AsyncIterable, Iterable, Mapping
from functools import partial
from typing import Any, TypedDict, cast
from urllib.parse import parse_qsl, quote

from opencorvus_api.codec import UNSET, encode
from opencorvus_api.runtime import Call, Content, Operation

from . import checks
from .settings import Settings, resolve_directory

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_JSON = json.JSONEncoder(separators=(",", ":"), allow_nan=False)


class Outgoing:
    """A request that is ready to send. If it is `repeatable`, its body can be sent more than once."""

    __slots__ = ("content", "directory", "headers", "operation", "path", "repeatable", "url")

    def __init__(self, call: Call[Any], settings: Settings) -> None:
        self.operation = operation = call.operation
        self.path = PLACEHOLDER.sub(lambda name: _segment(call, name[1]), operation.path)

        query = dict(call.query)
        given: Any = query.get(key := operation.directory_parameter)
        if given is not None:
            query[key] = resolve_directory(given, loopback=settings.is_loopback)
        elif operation.default_directory:
            query[key] = settings.directory
        self.directory = str(query.get(key) or "")
        fields = "&".join(
            f"{quote(name, safe='')}={quote(_text(item), safe='', errors='surrogateescape')}"
            for name, value in query.items()
            for item in (value if isinstance(value, list | tuple) else (value,))
            if item is not None and item is not UNSET
        )
        self.url = settings.base_url + self.path + ("?" + fields if fields else "")

        self.headers = dict(settings.headers)
        self.content: Content | None = None
        if call.json is not UNSET:
            self.content = _json_body(call, settings.directory)
            self.headers["content-type"] = "application/json"
        elif call.content is not None:
            self.content = _raw_body(operation, call.content)
        self.repeatable = self.content is None or isinstance(self.content, bytes | str)
        if operation.reply == "stream":
            self.headers |= {"accept": "text/event-stream", "cache-control": "no-store"}
        if call.headers:
            self.headers |= checks.headers(call.headers)


def _json_body(call: Call[Any], directory: str | None) -> bytes:
    try:
        body = encode(call.json)
        # A session that has a parent takes the parent's location.
        if call.operation.default_location and directory and not (body.get("location") or body.get("parentID")):
            # Under `LC_ALL=C`, Python holds each byte of a letter such as é as an escape, which the server cannot read.
            body["location"] = {"directory": directory.encode(errors="surrogateescape").decode(errors="replace")}
        return _JSON.encode(body).encode()
    except (TypeError, ValueError) as error:
        raise type(error)(f"{call.operation.id}: the body is not JSON: {error}") from None


def _raw_body(operation: Operation[Any], content: object) -> Content:
    if isinstance(content, bytearray | memoryview):
        return bytes(content)
    if isinstance(content, list | tuple):
        return b"".join(content)
    if isinstance(content, io.TextIOBase | Mapping) or not isinstance(content, Iterable | AsyncIterable):
        wanted = 'bytes, an iterable of bytes or a file opened with "rb"'
        raise TypeError(f"{operation.id}: the body must be {wanted}, not {type(content).__name__}")
    if isinstance(content, io.BufferedIOBase | io.FileIO) and content.seekable() and content.tell():
        return iter(partial(content.read, 2**16), b"")  # httpx would declare the whole file's length.
    return cast(Content, content)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _segment(call: Call[Any], name: str) -> str:
    value = call.path.get(name)
    if not isinstance(value, str | int):
        raise TypeError(f"{call.operation.id}: {name} must be a string, not {type(value).__name__}")
    segments = _text(value).split("/") if name == call.operation.wildcard else [_text(value)]
    if not {"", ".", ".."}.isdisjoint(segments):  # Servers remove these segments even when they are escaped.
        raise ValueError(f"{call.operation.id}: {name} cannot be {value!r}, which would lead to another route")
    return "/".join(quote(segment, safe="") for segment in segments)


class RequestOptions(TypedDict, total=False):
    """Options of `client.request`."""

    query: Mapping[str, object] | None
    """Query parameters. The client's directory is added unless there is a `directory` key."""
    json: object
    """A body to send as JSON."""
    content: Content | None
    """A body to send as it is, in place of `json`."""
    headers: Mapping[str, object] | None
    """Headers for this request, added to the client's."""
    blocking: bool
    """Wait for the reply with no read timeout."""


def with_location(call: Call[Any], settings: Settings) -> Call[Any]:
    """Repeat an untyped call's directory in the parameter from which OpenCode's routes under /api read the project."""
    from opencode_api.api.server.info import OPERATION

    prefix = OPERATION.path[: OPERATION.path.index("/", 1) + 1]  # Every route of that contract starts in the same way.
    directory: Any = call.query.get("directory", settings.directory)
    if directory is None or not call.operation.path.startswith(prefix):
        return call
    location = {"location[directory]": resolve_directory(directory, loopback=settings.is_loopback)}
    return Call(
        call.operation, query={**location, **call.query}, headers=call.headers, json=call.json, content=call.content
    )


def untyped_call(method: str, path: str, options: RequestOptions) -> Call[Any]:
    """Make a call of a route that the contract lacks. It gets the client's directory unless `query` has that key."""
    checks.names("request", options, RequestOptions.__optional_keys__)
    body, content = options.get("json"), options.get("content")
    body = UNSET if body is None else body
    if not (method.isascii() and method.isalpha()):
        raise ValueError(f'method must be a word such as "GET", not {method!r}')
    if not path.startswith("/"):
        raise ValueError('path must start with "/": it is added to the client\'s base_url')
    if content is not None and body is not UNSET:
        raise ValueError("json and content cannot both be given")
    path, _, inline = path.partition("?")
    fields: dict[str, Any] = {}
    for name, value in parse_qsl(inline, keep_blank_values=True):
        fields[name] = value if name == "directory" else [*fields.get(name, ()), value]
    fields.update(options.get("query") or {})
    method, path = method.upper(), quote(path, safe="/%:@!$&'()*+,;=")
    operation: Operation[Any] = Operation(
        f"{method} {path}",
        method,
        path,
        reply="json",
        decode=lambda reply: reply,
        server=None,
        default_directory="directory" not in fields,
        blocking=options.get("blocking", False),
    )
    return Call(operation, query=fields, headers=options.get("headers"), json=body, content=content)
