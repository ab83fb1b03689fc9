"""Recognises a call that the connected server lacks, and makes the error for it."""

from __future__ import annotations

from typing import Any

import httpx

from opencorvus_api.runtime import Operation

from ..errors import UnsupportedError
from . import replies
from .detect import Line
from .versions import rank

_NAMES: dict[Line, str] = {"opencorvus": "OpenCorvus", "opencode1": "OpenCode 1", "opencode2": "OpenCode 2"}


def is_of_other_api(operation: Operation[Any], line: Line) -> bool:
    """Return whether a server has no route of this operation's contract. OpenCode 1 has some of OpenCorvus's."""
    return operation.server is not None and (operation.server == "opencode2") != (line == "opencode2")


def may_be_missing(operation: Operation[Any], response: httpx.Response) -> bool:
    """Return whether this is how OpenCode answers a route that it lacks. A gateway can answer in the same way."""
    if operation.server is None or replies.SERVER_REQUEST_ID in response.headers:
        return False
    if operation.server == "opencode2":
        return response.status_code == 404 and not response.content
    if response.status_code == 405:
        return not response.content
    is_page = response.status_code == 200 and replies.media_type(response) == "text/html"
    return is_page and "content-range" not in response.headers


def unsupported(operation: Operation[Any], line: Line, version: str | None) -> UnsupportedError:
    """Make the error, which names the server and says where the operation works."""
    server = f"{_NAMES[line].split()[0]} {version}" if version and rank(version) else _NAMES[line]
    if operation.server == "opencode2":
        name = f"opencode.{operation.id}"
        remedy = "Another release of OpenCode 2 has it" if line == "opencode2" else "client.opencode needs OpenCode 2"
    else:
        name, remedy = operation.id, "This is an operation of OpenCorvus"
        remedy += ", and OpenCode 2 has its own under client.opencode" if line == "opencode2" else ""
    return UnsupportedError(f"Cannot call {name}: the server is {server}, which lacks it. {remedy}")
