"""Prompts, statuses and the events of a turn."""

from fnmatch import fnmatchcase

from ..relay import error, event_rule, invalid, rule


def is_allowed(session, tool):
    actions = [each["action"] for each in session.get("permission") or () if fnmatchcase(tool, each["permission"])]
    return actions[-1:] != ["deny"]


@rule("GET /config")
def a_denial_never_ends_a_turn_so_the_setting_is_gone(request, forward):
    reply = forward(request)
    (reply.json.get("experimental") or {}).pop("continue_loop_on_deny", None)
    return reply


@rule("GET /session/status")
def statuses_are_those_of_one_project(request, forward):
    reply = forward(request)
    if reply.status == 200 and reply.json:
        directory = forward(request.other("GET", "/path")).json["directory"]
        own = forward(request.other("GET", "/session/global", directory=directory, archived="true", limit=200)).json
        reply.json = {each["id"]: reply.json[each["id"]] for each in own if each["id"] in reply.json}
    return reply


@rule("POST /session/{id}/message")
def a_prompt_needs_an_id_a_free_session_and_the_search_tool(request, forward):
    if "messageID" not in request.json:
        return invalid("messageID")
    (id,) = request.ids
    status = forward(request.other("GET", "/session/status")).json.get(id, {"type": "idle"})
    if status["type"] not in ("idle", "terminal"):
        return error(409, "PublicSessionExecutionBusyError", "The session is busy.", sessionID=id)
    if not is_allowed(forward(request.other("GET", f"/session/{id}")).json, "capability_search"):
        return error(500, "UnknownError", "The session's rules hide capability_search.")
    return forward(request)


@event_rule
def parts_are_stored_while_they_stream(event, memory):
    """A text delta carries the whole text, and a copy of the part follows. A tool's input comes only as copies."""
    if not (properties := event.get("properties")):  # a task's events have another envelope
        return [event]
    if event.get("type") == "message.part.updated":
        memory["streaming", properties["part"]["id"]] = event
    elif event.get("type") == "message.part.delta" and (last := memory.get(("streaming", properties["partID"]))):
        part = last["properties"]["part"]
        if properties["field"] == "raw":
            part = part | {"state": part["state"] | {"raw": part["state"].get("raw", "") + properties["delta"]}}
        else:
            part = part | {"text": part["text"] + properties["delta"]}
            properties |= {"partType": part["type"], "value": part["text"]}
        copy = memory["streaming", part["id"]] = last | {"properties": last["properties"] | {"part": part}}
        return {"tool": [copy], "text": [event, copy]}.get(part["type"], [event])
    return [event]
