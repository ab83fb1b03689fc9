"""The part of the Model Context Protocol that serving tools needs. Nothing here touches a socket."""

from __future__ import annotations

from collections.abc import Mapping
from concurrent.futures import Future
from typing import Any, NamedTuple

from ..meta import SDK_VERSION
from ..tools._execute import Calls, Outcome
from ..tools._tool import Tool

VERSIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")

PARSE_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND, INVALID_PARAMS = -32700, -32600, -32601, -32602


class Offer(NamedTuple):
    """A tool on offer, and the run whose calls it joins."""

    tool: Tool[..., Any]
    calls: Calls


class RpcError(Exception):
    """A request that gets a JSON-RPC error."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.body = {"code": code, "message": message}


def answer(
    method: str, params: dict[str, Any], offers: Mapping[str, Offer], *, resources: bool
) -> dict[str, Any] | Future[Outcome]:
    """The result of a request, or the tool call that it started. `resources` adds an empty list of them."""
    match method:
        case "initialize":
            asked = params.get("protocolVersion")
            return {
                "protocolVersion": asked if asked in VERSIONS else VERSIONS[-1],
                "capabilities": {"tools": {}, "resources": {}} if resources else {"tools": {}},
                "serverInfo": {"name": "opencorvus-sdk", "version": SDK_VERSION},
            }
        case "ping":
            return {}
        case "resources/list" if resources:
            return {"resources": []}
        case "tools/list":
            return {"tools": definitions(offers)}
        case "tools/call":
            name = params.get("name")
            if not isinstance(name, str) or name not in offers:
                raise RpcError(INVALID_PARAMS, f"There is no tool named {name!r} now.")
            given = params.get("arguments")
            return offers[name].calls.start(offers[name].tool, {} if given is None else given)
    raise RpcError(METHOD_NOT_FOUND, f"Method not found: {method}")


def definitions(offers: Mapping[str, Offer]) -> list[dict[str, Any]]:
    """The tools as `tools/list` gives them."""
    return [
        {"name": name, "description": tool.description, "inputSchema": _listed(tool.input_schema)}
        for name, (tool, _) in offers.items()
    ]


def _listed(schema: dict[str, Any]) -> dict[str, Any]:
    # MCP allows only objects as properties. One `true` there would make a client refuse the whole list.
    spelled: dict[bool, object] = {True: {}, False: {"not": {}}}
    properties = schema.get("properties", {})
    return schema | {"properties": {key: spelled[p] if isinstance(p, bool) else p for key, p in properties.items()}}


def call_result(outcome: Outcome) -> dict[str, Any]:
    """The result of `tools/call`."""
    return {"content": [{"type": "text", "text": outcome.text}], "isError": outcome.is_error}
