"""`tape` for tests that run threads: what the SDK makes up gets an alias, and the recording is cut down."""

import functools
import itertools
import os

import pytest

from opencorvus._dialects.opencorvus import tools as toolbox_opencorvus
from opencorvus._dialects.opencorvus.sessions import OpenCorvusDialect
from opencorvus._toolhost import host as toolbox_host
from opencorvus._toolhost import thread_tools as toolbox

_EVENTS = ("server.connected", "message.", "agent.execution.lifecycle", "permission.asked", "session.error")
_UNREAD = {"orderKey", "author", "path", "resolvedRole", "channel", "originSource", "summary", "scope"}


def _without(value):
    if isinstance(value, dict):
        return {name: _without(item) for name, item in value.items() if name not in _UNREAD}
    return [_without(item) for item in value] if isinstance(value, list) else value


def _slim(entry):
    route, body = entry.get("reply", "").partition("?")[0], entry.get("json")
    if "event" in entry and not body["type"].startswith(_EVENTS):
        return None
    if route == "GET /agent":
        body = [{"name": agent["name"], "hidden": agent.get("hidden")} for agent in body]
    elif route == "GET /experimental/tool":
        body = [{"id": tool["id"]} for tool in body]
    elif route == "GET /global/health":
        body = body | {"paths": {}}
    elif route == "GET /config":
        body = {"permission_mode": body.get("permission_mode")}
    elif route == "GET /path":
        body = {"directory": body["directory"]}
    elif route.startswith("GET ") and route.endswith("/capability"):
        body = {"mcp": {"assigned_server_refs": body["mcp"]["assigned_server_refs"]}}
    elif route.endswith(("/config", "/capability")) or (route == "DELETE /mcp" and entry["status"] == 200):
        body = {}
    return entry if body is None else entry | {"json": _without(body)}


@pytest.fixture
def taped(tape, monkeypatch):
    return _for_threads(tape, monkeypatch)


@pytest.fixture
def taped_later(later, monkeypatch):
    return _for_threads(later, monkeypatch)


def _for_threads(tape, monkeypatch):
    def aliased(make, name):
        numbers = itertools.count(1)

        @functools.wraps(make)
        def maker(*args):
            tape.alias(made := make(*args), f"{name}{next(numbers)}")
            return made

        return maker

    def address(host, entry, real=toolbox_host.ToolHost.address):
        tape.alias(host.endpoint.url, "endpoint")
        tape.alias(host.endpoint.secret, "secret")
        return real(host, entry)

    monkeypatch.setattr(OpenCorvusDialect, "message_id", aliased(OpenCorvusDialect.message_id, "prompt"))
    monkeypatch.setattr(toolbox, "new_slot", aliased(toolbox.new_slot, "slot"))
    monkeypatch.setattr(toolbox_host, "new_client", aliased(toolbox_host.new_client, "client"))
    monkeypatch.setattr(toolbox_host.ToolHost, "address", address)
    tape.alias(f"{toolbox_opencorvus._pid_space()} {os.getpid()}", "owner")
    tape.edit = _slim
    return tape
