"""Reads a paged list, following the contract's description of its cursor."""

from __future__ import annotations

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from opencorvus_api.codec import encode
from opencorvus_api.runtime import Call, Paging

from . import replies

if TYPE_CHECKING:
    from .connection import Connection

T = TypeVar("T")
Item = TypeVar("Item")


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _cursor(paging: Paging[Any, Any], body: Any, headers: Mapping[str, str], items: Sequence[Any]) -> dict[str, Any]:
    cursor = {}
    for parameter, source in paging.cursor.items():
        place, _, path = source.partition(":")
        if place == "header":
            value = headers.get(path)
        else:
            value = _at(body if place == "body" else encode(items[-1]) if items else None, path)
        cursor[parameter] = None if value == "" else value
    return cursor


async def walk(
    connection: Connection, call: Call[T], paging: Paging[T, Item], *, for_helper: bool
) -> AsyncIterator[Item]:
    """Yield every item of the list. A page is requested only when the one before it is used up."""
    operation, query = call.operation, dict(call.query)
    limit = query.get("limit")
    full = min(paging.page_size, limit) if paging.page_size and isinstance(limit, int | float) else paging.page_size
    seen = {tuple(str(query.get(parameter)) for parameter in paging.cursor)}
    while True:
        response = await connection.succeed(
            Call(operation, path=call.path, query=query, headers=call.headers, json=call.json), for_helper=for_helper
        )
        body = replies.read_json(operation, response)
        items = paging.items(replies.decode(operation, response, body))
        cursor = _cursor(paging, body, response.headers, items)
        if paging.more or paging.done:
            goes_on = bool(_at(body, paging.more)) if paging.more else not _at(body, paging.done or "")
        else:
            goes_on = any(value is not None for value in cursor.values()) and len(items) >= (full or 0)
        position = tuple(map(str, cursor.values()))
        if goes_on and position in seen:
            raise replies.violation(operation, response, f"the server repeated the cursor {cursor}")
        for item in items:
            yield item
        if not goes_on:
            return
        if all(value is None for value in cursor.values()):
            raise replies.violation(operation, response, "the server says that the list goes on, but gave no cursor")
        seen.add(position)
        query |= cursor | dict.fromkeys(paging.first_page_only)
