"""`tape` for tests that run threads: what the SDK makes up gets an alias, and the recording is cut down."""

import os
from collections import Counter
from urllib.parse import quote

import pytest

from tests.support.sources import set_sources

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
    made = Counter()

    def make_id(kind, proposed):
        if kind in ("prompt", "slot", "client"):
            made[kind] += 1
            tape.alias(proposed, f"{kind}{made[kind]}")
            if not proposed.isascii():
                tape.alias(quote(proposed), f"quoted {kind}{made[kind]}")
        elif kind in ("endpoint", "secret"):
            tape.alias(proposed, kind)
        elif kind == "machine":
            tape.alias(f"{proposed} {os.getpid()}", "owner")
        return proposed

    set_sources(monkeypatch, make_id=make_id)
    tape.skip_id = lambda kind: made.update([kind])  # for a replay, in place of a client that was not recorded
    tape.edit = _slim
    return tape
