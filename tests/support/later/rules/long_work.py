"""Tasks, files and schedules: a task names its squad, and each change names the revision that it replaces."""

import json
from hashlib import sha256

from ..relay import error, invalid, rule


def _revision(value):
    return sha256(json.dumps(value).encode()).hexdigest()


@rule("POST /task")
def a_task_names_its_squad(request, forward):
    return forward(request) if request.json.get("promptProfile") else invalid("promptProfile")


@rule("POST /session/{id}/shell")
def a_command_has_a_message_id(request, forward):
    return forward(request) if request.json.get("messageID") else invalid("messageID")


@rule("GET /file/content")
def a_file_has_a_revision(request, forward):
    reply = forward(request)
    if reply.status == 500:
        return error(400, "FileInvalidPathError", "The path leads out of the project.")
    if reply.status == 200:
        reply.json["revision"] = _revision(reply.json["content"])
    return reply


@rule("PATCH /file/content")
def a_write_names_the_revision(request, forward):
    if not (expected := request.json.pop("expectedRevision", None)):
        return invalid("expectedRevision")
    read = request.other("GET", "/file/content")
    read.query["path"] = request.json["path"]
    present = forward(read)
    if present.status == 200 and _revision(present.json["content"]) != expected:
        return error(409, "FileWriteConflictError", "The file has changed.")
    return forward(request)


def _revised(schedule):
    schedule["revisionId"] = _revision([schedule["id"], schedule.get("status", "active")])
    if schedule.get("status") == "paused":
        schedule["nextRun"] = None
    return schedule


@rule("GET /global/automations", "POST /global/automations")
def a_schedule_has_a_revision(request, forward):
    reply = forward(request)
    if reply.status < 300:
        for schedule in reply.json if request.method == "GET" else [reply.json]:
            _revised(schedule)
    return reply


@rule("PATCH /global/automations/{id}", "DELETE /global/automations/{id}")
def a_change_names_the_revision(request, forward):
    if not (expected := (request.json if request.method == "PATCH" else request.query).pop("expectedRevisionId", None)):
        return invalid("expectedRevisionId")
    for schedule in forward(request.other("GET", "/global/automations")).json:
        if schedule["id"] == request.ids[0] and _revised(schedule)["revisionId"] != expected:
            return error(409, "AutomationRevisionConflictError", "The schedule has changed.")
    reply = forward(request)
    if request.method == "PATCH" and reply.status == 200:
        _revised(reply.json)
    return reply
