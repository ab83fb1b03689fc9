"""MCP tools and the plan tool. These rules also stand between the server and its model, in OpenAI's format.

Each session has its own connection to an MCP server. Its tools stay hidden until `capability_search` loads them. A
turn fails when the project's settings change under it, or the list of a server from which it has loaded a tool.
"""

import json
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace

import httpx

from ..relay import Reply, RuleRelay, error, event_rule, invalid, rule
from .runs import is_allowed

_ANY = re.compile(".*")
_real_urls = {}  # by the URL that the server was given in its place
_connections = {}  # by session and entry
_turns = []


@dataclass(eq=False)
class _Turn:
    session: dict
    texts: list
    read_config: object
    config: dict
    lists: dict

    def ref(self, entry, tool):
        owner = f"host-session-mcp:session:{self.session['id']}:mcp:{entry}"
        return {"kind": "mcp_tool", "source": "project", "owner_ref": owner, "local_ref": f"{entry}_{tool['name']}"}

    def loadable(self):
        refs = [self.ref(entry, tool) for entry, tools in self.lists.items() for tool in tools]
        return [ref for ref in refs if is_allowed(self.session, ref["local_ref"])]


@rule("POST /mcp/{name}/connect", "POST /mcp/{name}/disconnect")
def the_old_connection_routes_are_gone(request, forward):
    return error(404, "NotFoundError", "No such route.")


@rule("POST /mcp/connect", "POST /mcp/disconnect")
def the_name_is_in_the_body(request, forward):
    if "name" not in request.json:
        return invalid("name")
    return forward(replace(request, path=request.path.replace("/mcp", f"/mcp/{request.json['name']}")))


@rule("POST /mcp")
def the_shared_connection_always_sees_every_tool(request, forward):
    """0.0.52 makes all calls through one connection, which must not be mistaken for a session's."""
    config = request.json["config"]
    if config["type"] == "remote":
        url = httpx.URL(config["url"])
        proxy = RuleRelay(str(url.copy_with(path="/")), [(_ANY, _list_afresh)])
        _real_urls[proxy.url + url.path], config["url"] = config["url"], proxy.url + url.path
    return forward(request)


def _list_afresh(request, forward):
    if (request.json or {}).get("method") != "tools/list":
        return forward(request)
    with suppress(httpx.TransportError):
        return forward(replace(request, headers=request.headers | {"mcp-session-id": secrets.token_hex(8)}))
    return Reply(200, {"jsonrpc": "2.0", "id": request.json["id"], "result": {"tools": []}})  # dead ones do no harm


def _list(session_id, entry, config):
    """The tools that a session's own connection gets. It does not find a stored credential."""
    if config.get("type") != "remote" or config.get("enabled") is False or "credential" in config:
        return []

    def ask(method, **headers):
        url, body = _real_urls.get(config["url"], config["url"]), {"jsonrpc": "2.0", "id": 1, "method": method}
        return httpx.post(url, json=body, headers=config.get("headers", {}) | headers, trust_env=False, timeout=60)

    with suppress(httpx.TransportError):
        if (session_id, entry) not in _connections:
            _connections[session_id, entry] = ask("initialize").headers.get("mcp-session-id", "")
        return ask("tools/list", **{"mcp-session-id": _connections[session_id, entry]}).json()["result"]["tools"]
    return []


@rule("POST /session/{id}/message")
def a_prompt_freezes_the_settings_and_the_tools(request, forward):
    def read_config():
        return forward(request.other("GET", "/config")).json

    (id,), config = request.ids, read_config()
    lists = {entry: _list(id, entry, settings) for entry, settings in config.get("mcp", {}).items()}
    texts = [part["text"] for part in request.json["parts"] if "text" in part]
    _turns.append(
        turn := _Turn(forward(request.other("GET", f"/session/{id}")).json, texts, read_config, config, lists)
    )
    try:
        return forward(request)
    finally:
        _turns.remove(turn)


def model_relay(origin):
    return RuleRelay(origin, [(re.compile("POST .*/chat/completions"), _step)], [_the_server_knows_only_todowrite])


def _step(request, forward):
    body = request.json
    start = max(at for at, message in enumerate(body["messages"]) if message["role"] == "user")
    content = body["messages"][start]["content"]
    prompt = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
    turn = next((turn for turn in reversed(_turns) if all(text in prompt for text in turn.texts)), None)
    if turn is None or not body.get("tools"):
        return forward(request)
    loaded = [ref["local_ref"] for ref in _load(turn, body["messages"][start:])]
    used = [entry for entry in turn.lists if any(name.startswith(f"{entry}_") for name in loaded)]
    if turn.read_config() != turn.config:
        return Reply(400, {"error": {"message": "StaleCatalogOccurrenceError: materialization_scope.config_revision"}})
    if any(_list(turn.session["id"], entry, turn.config["mcp"][entry]) != turn.lists[entry] for entry in used):
        return Reply(400, {"error": {"message": "StaleCatalogOccurrenceError: owner_revision_vector"}})
    hidden = ("todoread", "browser_", *(f"{entry}_" for entry in turn.lists))
    tools = {tool["function"]["name"]: tool for tool in body["tools"]}
    if "todowrite" in tools:
        tools["todowrite"]["function"]["name"] = "todo"
    body["tools"] = [tool for name, tool in tools.items() if name in loaded or not name.startswith(hidden)]
    return forward(request)


def _load(turn, messages):
    """The refs that this turn's searches have loaded. Each search gets the result that it would have had."""
    loaded, results = [], {message.get("tool_call_id"): message for message in messages}
    for call in (call for message in messages for call in message.get("tool_calls") or ()):
        if call["function"]["name"] == "capability_search":
            given = json.loads(call["function"]["arguments"])
            asked = given.get("exact_refs", [])
            after = [ref for ref in loaded if ref not in given.get("deactivate_refs", [])] + asked
            if fits := len(asked) <= 5 and len(after) <= 10 and all(ref in turn.loadable() for ref in asked):
                loaded = after
            results[call["id"]]["content"] = json.dumps({"active_refs": loaded}) if fits else "The refs were refused."
    return loaded


def _the_server_knows_only_todowrite(chunk, memory):
    for call in (call for choice in chunk.get("choices", ()) for call in choice["delta"].get("tool_calls", ())):
        if call["function"].get("name") == "todo":
            call["function"]["name"] = "todowrite"
    return [chunk]


def _as_later(part):
    if part.get("tool") == "todowrite" and part["state"]["status"] != "pending":
        part["tool"], part["state"]["input"] = "todo", {"action": "write"} | part["state"]["input"]
    elif part.get("tool") == "capability_search" and part["state"]["status"] == "error":  # it has no exact_refs yet
        state = {key: part["state"][key] for key in ("input", "time")}
        part["state"] = state | {"status": "completed", "output": "{}", "title": "Search", "metadata": {}}


@event_rule
def tool_parts_in_events(event, memory):
    if event.get("type") == "message.part.updated" and "part" in event.get("properties", {}):
        _as_later(event["properties"]["part"])
    return [event]


@rule("GET /session/{id}/message")
def tool_parts_in_the_history(request, forward):
    reply = forward(request)
    for message in reply.json if reply.status == 200 else ():
        for part in message["parts"]:
            _as_later(part)
    return reply
