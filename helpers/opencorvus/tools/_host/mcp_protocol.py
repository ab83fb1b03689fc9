"""The part of the Model Context Protocol that serving tools needs. Nothing here touches a socket."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any, NamedTuple

from ...meta import SDK_VERSION
from .._base import ToolError
from .._execute import Calls
from .._portable_schema import inlined, restored
from .._result import Outcome
from .._tool import Tool

VERSIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")

PARSE_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND, INVALID_PARAMS = -32700, -32600, -32601, -32602
UNSUPPORTED_VERSION = -32022

# These are just under the servers' limits. The servers cut by whole lines, which leaves nothing of one long line.
MAX_RESULT_BYTES, MAX_RESULT_LINES = 50_000, 1990


class Offer(NamedTuple):
    """A tool on offer, and the run whose calls it joins.

    Attributes:
        image_obstacle: A function that says why the model would not see an image.
        may_call: A function that says whether a call with this `_meta` comes from the run.
    """

    tool: Tool[..., Any]
    calls: Calls
    image_obstacle: Callable[[], str | None] = lambda: None
    may_call: Callable[[dict[str, object]], bool] = lambda meta: True


class Pending(NamedTuple):
    """A call that has begun."""

    offer: Offer
    outcome: Future[Outcome]

    def cancel(self) -> None:
        self.offer.calls.give_up(self.outcome)

    def result(self) -> dict[str, Any]:
        outcome = self.outcome.result()
        if outcome.images and (obstacle := self.offer.image_obstacle()):
            text = f"The tool ran, but its image cannot be shown to this model: {obstacle}. {outcome.text}"
            outcome = Outcome(text.strip(), is_error=True)
        return call_result(outcome)


class RpcError(Exception):
    """A request that gets a JSON-RPC error."""

    def __init__(self, code: int, message: str, **data: object) -> None:
        super().__init__(message)
        self.body = {"code": code, "message": message} | ({"data": data} if data else {})


def answer(
    method: str, params: dict[str, Any], offers: Mapping[str, Offer], *, resources: bool
) -> dict[str, Any] | Pending:
    """Return a request's result, or the tool call that it started. With `resources`, it lists zero resources."""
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
            meta = given if isinstance(given := params.get("_meta"), dict) else {}
            if not isinstance(name, str) or name not in offers or not offers[name].may_call(meta):
                raise RpcError(INVALID_PARAMS, f"There is no tool named {name!r} now.")
            offer, given = offers[name], params.get("arguments")
            schema = offer.tool._arguments.schema
            try:
                given = {} if given is None else restored(given, schema, schema)
            except ToolError as error:
                return call_result(Outcome(f"Invalid arguments for {offer.tool.name}: {error}", is_error=True))
            return Pending(offer, offer.calls.start(offer.tool, given))
    raise RpcError(METHOD_NOT_FOUND, f"Method not found: {method}")


def definitions(offers: Mapping[str, Offer]) -> list[dict[str, Any]]:
    """Return the tools as `tools/list` gives them."""
    return [
        {"name": name, "description": tool.description, "inputSchema": _listed(inlined(tool.input_schema))}
        for name, (tool, *_) in offers.items()
    ]


def _listed(schema: dict[str, Any]) -> dict[str, Any]:
    # MCP allows only objects as properties. One `true` there would make a client refuse the whole list.
    spelled: dict[bool, object] = {True: {}, False: {"not": {}}}
    properties = schema.get("properties", {})
    return schema | {"properties": {key: spelled[p] if isinstance(p, bool) else p for key, p in properties.items()}}


def call_result(outcome: Outcome) -> dict[str, Any]:
    """Return the result of `tools/call`."""
    images = [{"type": "image", "data": image._base64(), "mimeType": image.mime} for image in outcome.images]
    text = [{"type": "text", "text": _cut(outcome.text)}] if outcome.text or not images else []
    return {"content": text + images, "isError": outcome.is_error}


def _cut(text: str) -> str:
    data = text.encode()
    kept = b"\n".join(data[:MAX_RESULT_BYTES].split(b"\n")[:MAX_RESULT_LINES])
    if kept == data:
        return text
    note = f"[The result was cut: these are the first {len(kept)} of its {len(data)} bytes. Ask for less to see more.]"
    return f"{kept.decode(errors='ignore')}\n{note}"


def check_version(version: str | None) -> None:
    """Raise for an `MCP-Protocol-Version` header that names a version which this endpoint does not speak."""
    if version is not None and version not in VERSIONS:
        raise RpcError(UNSUPPORTED_VERSION, "Unsupported protocol version", supported=VERSIONS, requested=version)
