"""The few requests that starting and stopping a server take. They block, and bypass any proxy."""

from __future__ import annotations

import http.client
import json
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import psutil

from .._backends import launcher_for
from .._backends.launcher import is_running
from .._backends.message_api import routes
from .._backends.settings import Config
from .._core.detect import Kind
from .._core.headers import basic
from .._core.settings_errors import without_settings
from .._values.wire import Approvals
from ..errors import ServerStartError

REQUEST_ERRORS = (OSError, http.client.HTTPException, ValueError)
_ABORT_SECONDS = 10.0


@dataclass(frozen=True, eq=False)
class RunningServer:
    """Where a server is, and how it was started."""

    url: str
    pid: int
    kind: Kind
    approvals: Approvals
    username: str
    password: str = field(repr=False)


def request(server: RunningServer, line: tuple[str, str], timeout: float, **headers: str) -> tuple[int, Any]:
    """The status and the JSON body of a reply. Raises one of `REQUEST_ERRORS`."""
    with closing(http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=max(timeout, 0.01))) as connection:
        connection.request(*line, headers={"Authorization": basic(server.username, server.password), **headers})
        reply = connection.getresponse()
        return reply.status, json.loads(reply.read() or "null")


def read_config(server: RunningServer, directory: str, timeout: float) -> Config:
    """The settings in force in a project. Both servers start with bad ones, and object only here."""
    launcher = launcher_for(server.kind)
    config: Config = _read(server, routes.config, dict, directory, timeout)
    if launcher.needs_agents(config):
        return launcher.in_order(config, _read(server, routes.agents, list, directory, timeout))
    return config


def _read(server: RunningServer, route: routes.Route, shape: type, directory: str, timeout: float) -> Any:
    try:
        status, body = request(server, route.request_line(directory=directory), timeout)
    except TimeoutError:
        raise ServerStartError(f"{server.kind} did not open {directory} in time. Raise startup_timeout=.") from None
    except REQUEST_ERRORS as error:
        raise ServerStartError(f"{server.kind} gave no usable answer at {server.url}: {error!r}") from None
    if status == 200 and isinstance(body, shape):
        return body
    raise ServerStartError(
        f"{server.kind} could not load its config for {directory} (status {status}): {_reason(body)}\n"
        "Correct config=, or the server's settings file."
    )


def _reason(body: Any) -> str:
    body = without_settings(body)
    if not isinstance(body, dict) or not isinstance(data := body.get("data"), dict):
        return "it gave no reason"
    issues = [
        f"{'.'.join(map(str, issue.get('path', ()))) or 'top level'}: {issue.get('message')}"
        for issue in data.get("issues", ())
    ]
    message = str(data.get("message", "")).partition("\n")[0]
    where = f" in {data['path']}" if data.get("path") and data["path"] not in message else ""
    return "; ".join(filter(None, [f"{body.get('name')}{where}", *(issues or [message])]))


def is_quiet(server: RunningServer, directory: str) -> bool:
    """Whether a project has no running turn, no open request and no MCP server that a client left behind."""
    try:
        replies = [
            request(server, route.request_line(directory=directory), _ABORT_SECONDS)
            for route in (routes.statuses, routes.permissions, routes.questions, routes.mcp_status)
        ]
    except REQUEST_ERRORS:
        return False
    if any(status != 200 for status, _ in replies):
        return False
    sessions, permissions, questions, mcp = (body for _, body in replies)
    connected = {name for name, entry in mcp.items() if entry.get("status") != "disabled"} - {"browser"}
    return not (any(map(is_running, sessions.values())) or permissions or questions or connected)


def abort_turns(server: RunningServer, started_in: str) -> None:
    """Abort the running turns of every project, which a signal alone would leave unfinished in their history."""
    deadline = time.monotonic() + _ABORT_SECONDS

    def send(line: tuple[str, str], /, **headers: str) -> Any:
        status, body = request(server, line, deadline - time.monotonic(), **headers)
        return body if status == 200 else {}

    with suppress(psutil.Error, *REQUEST_ERRORS):  # the server is about to be ended either way
        launcher_for(server.kind).abort_turns(send, started_in, psutil.Process(server.pid).create_time())
