"""The few requests that starting and stopping a server take. They block, and bypass any proxy."""

from __future__ import annotations

import base64
import http.client
import json
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from ..errors import ServerStartError
from .config import Config
from .options import Approvals, Kind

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


def request(server: RunningServer, method: str, path: str, timeout: float, **query: str) -> tuple[int, Any]:
    """The status and the JSON body of a reply. Raises one of `REQUEST_ERRORS`."""
    credentials = base64.b64encode(f"{server.username}:{server.password}".encode()).decode()
    with closing(http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=max(timeout, 0.01))) as connection:
        target = f"{path}?{urlencode(query, quote_via=quote)}"
        connection.request(method, target, headers={"Authorization": f"Basic {credentials}"})
        reply = connection.getresponse()
        return reply.status, json.loads(reply.read() or "null")


def read_config(server: RunningServer, directory: str, timeout: float) -> Config:
    """The settings in force in a project. Both servers start with bad ones, and object only here."""
    try:
        status, body = request(server, "GET", "/config", timeout, directory=directory)
    except TimeoutError:
        raise ServerStartError(f"{server.kind} did not open {directory} in time. Raise startup_timeout=.") from None
    except REQUEST_ERRORS as error:
        raise ServerStartError(f"{server.kind} gave no usable answer at {server.url}: {error!r}") from None
    if status == 200 and isinstance(body, dict):
        return body
    raise ServerStartError(
        f"{server.kind} could not load its config for {directory} (status {status}): {_reason(body)}\n"
        "Correct config=, or the server's settings file."
    )


def _reason(body: Any) -> str:
    if not isinstance(body, dict) or not isinstance(data := body.get("data"), dict):
        return "it gave no reason"
    issues = [
        f"{'.'.join(map(str, issue.get('path', ()))) or 'top level'}: {issue.get('message')}"
        for issue in data.get("issues", ())
    ]
    # The message of a syntax error goes on to quote the whole file, keys included.
    message = str(data.get("message", "")).partition("\n")[0]
    where = f" in {data['path']}" if data.get("path") else ""
    return "; ".join(filter(None, [f"{body.get('name')}{where}", *(issues or [message])]))


def abort_turns(server: RunningServer, directory: str) -> None:
    """Abort the running turns of every project, which a signal alone would leave unfinished in their history."""
    deadline = time.monotonic() + _ABORT_SECONDS

    def send(method: str, path: str, **query: str) -> Any:
        status, body = request(server, method, path, deadline - time.monotonic(), **query)
        return body if status == 200 else {}

    with suppress(*REQUEST_ERRORS):  # the server is about to be ended either way
        if server.kind == "opencode":
            send("POST", "/global/dispose")
            return
        # OpenCorvus refuses to dispose while a turn runs. Its status list covers all projects.
        statuses = send("GET", "/session/status", directory=directory)
        busy = [session for session, status in statuses.items() if status["type"] not in ("idle", "terminal")]
        recent = send("GET", "/session/global", limit="200", archived="true") if busy else ()
        projects = {session["id"]: session["directory"] for session in recent}
        for session in busy:
            send("POST", f"/session/{session}/abort", directory=projects.get(session, directory))
