"""An operation's requests: what schemathesis generates, confined, with the world's real values put in.

No path parameter is ever generated, so a request cannot reach another route.
"""

import re
from functools import cache

from schemathesis.generation.feedback import FeedbackSources

from scripts.contract.document import body_fields, media
from scripts.contract.effect import LOCATION
from tests.contract.document import CONTRACT, OPENCODE_CONTRACT, ROUTES, draw, load, shapes, with_other_fields
from tests.contract.probe import LISTS

_PREFIXES = {
    "sessionID": "ses", "taskID": "tsk", "messageID": "msg", "partID": "prt", "goalID": "gol", "interactionID": "int",
    "ptyID": "pty", "grantID": "per", "artifactID": "art", "evidenceID": "art",
}  # fmt: skip
_SPELT_OUT = {
    value
    for shape in (*shapes(CONTRACT), *shapes(OPENCODE_CONTRACT))
    for value in shape.get("enum") or [shape.get("const")]
}


def confined(value):
    """Generated input in which no text is a path, an address, a command-line option or a reference to a file."""
    if isinstance(value, dict):
        return {confined(key): confined(item) for key, item in value.items()}
    if isinstance(value, list):
        return [confined(item) for item in value]
    if isinstance(value, str) and value not in _SPELT_OUT:
        return re.sub(r"^-|[^\w -]", "x", value)
    return value


@cache
def _schema():
    return load(with_other_fields(False))


def _history(world, id, path):
    oldest = world.probe.value(id.removesuffix(".history"), path, {"tail_limit": 1})["history"]
    return path | {"before": oldest["oldestTimestamp"], "before_order_key": oldest["oldestOrderKey"]}


def _part(world):
    path, part = world.message(world.new_session("Hello."))
    return path | {"body": part | {"text": "Changed."}}


def _deliverable(world):
    turns = world.probe.value("task.turnArtifacts", {"taskID": world.task})
    ref = next(each for turn in turns for output in turn["declaredOutputs"] for each in output["resources"])
    return {"locator": {"source": "task_artifact_resource", "ref": ref}}


def after(make):
    """For a list, which needs no input but should not be empty."""
    return lambda world: make(world) and {}


# Values for an operation, by wire name, wherever it takes them. `body` is the whole body.
_REAL = {
    "attachment.get": lambda w: w.attachment() | {"variant": None},
    "browserPreview.readTaskEvidenceArtifact": lambda w: {"artifactName": "source"},
    "channel.attachment.create": lambda w: {"data": "aGk=", "filename": "a.txt", "mime": "text/plain"},
    "channel.attachment.get": lambda w: w.channel_attachment(),
    "experimental.eventschedule.delete": lambda w: {"id": w.new_event_schedule()},
    "experimental.eventschedule.list": after(lambda w: w.new_event_schedule()),
    "expertSquad.configuration.get": lambda w: w.squad,
    "expertSquad.configuration.update": lambda w: w.squad,
    "expertSquad.evolutionHistory": lambda w: w.squad,
    "expertSquad.export": lambda w: w.squad,
    "expertSquad.inspect": lambda w: w.squad,
    "expertSquad.marketDetail": lambda w: w.squad,
    "expertSquad.settingsDetail": lambda w: w.squad,
    "file.copy": lambda w: {"path": "README.md", "newPath": w.name("copy")},
    "file.create": lambda w: {"path": w.name("made")},
    "file.delete": lambda w: {"path": w.new_file()},
    "file.list": lambda w: {"path": "src"},
    "file.move": lambda w: {"path": w.new_file(), "newPath": w.name("moved")},
    "file.read": lambda w: {"path": "README.md"},
    "file.status": after(lambda w: w.new_file()),
    "file.upload": lambda w: {"targetDir": "src", "files": [w.upload(w.name("upload"))]},
    "file.write": lambda w: {"path": w.new_file()},
    "find.files": lambda w: {"query": "app"},
    "find.text": lambda w: {"pattern": "hello"},
    "global.automations.delete": lambda w: {"id": w.new_automation()},
    "global.automations.list": after(lambda w: w.new_automation()),
    "global.automations.runs": lambda w: {"id": w.new_automation()},
    "goal.delete": lambda w: {"goalID": w.new_goal()},
    "goal.updateTitle": lambda w: {"goalID": w.new_goal()},
    "interaction.reject": lambda w: {"interactionID": w.new_interaction()[1]},
    "interaction.reply": lambda w: {"interactionID": w.new_interaction()[1], "answers": [["short"]]},
    "interactiveArtifact.readSessionArtifact": lambda w: w.new_artifact(),
    "log.read": lambda w: {"file": None},
    "mailbox.acknowledge": lambda w: {"messageID": w.mail()},
    "mailbox.delete": lambda w: {"messageID": w.mail()},
    "mailbox.deleteMany": lambda w: {"messageIDs": [w.mail()]},
    "mailbox.list": after(lambda w: w.mail()),
    "mcp.disconnect": lambda w: {"name": "idle"},
    "mission.delete": lambda w: {"missionID": w.new_mission()},
    "mission.list": after(lambda w: w.mission),
    "mission.setArchived": lambda w: {"missionID": w.new_mission()},
    "panel.knowledge.memory.delete": lambda w: {"id": w.new_memory()},
    "panel.knowledge.memory.get": lambda w: {"id": w.new_memory()},
    "panel.knowledge.memory.list": after(lambda w: w.new_memory()),
    "panel.knowledge.memory.search": lambda w: w.new_memory() and {"query": "hello"},
    "part.delete": lambda w: w.message(w.new_session("Hello."))[0],
    "part.update": _part,
    "permission.history": after(lambda w: w.session),
    "permission.list": after(lambda w: w.new_permission()),
    "permission.reply": lambda w: {"requestID": w.new_permission(), "decision": "allow_once"},
    "question.list": after(lambda w: w.new_question()),
    "question.reject": lambda w: {"requestID": w.new_question()},
    "question.reply": lambda w: {"requestID": w.new_question()},
    "session.conversation.history": lambda w: _history(w, "session.conversation.history", {"sessionID": w.session}),
    "session.create": lambda w: {"kind": "assistant"},
    "session.delete": lambda w: {"sessionID": w.new_session()},
    "session.deleteMessage": lambda w: w.answer(),
    "session.fork": lambda w: {"sessionID": w.new_session("Hello."), "messageID": None},
    "session.list": after(lambda w: w.session),
    "session.message": lambda w: w.message(w.session)[0],
    "session.trace": lambda w: {"sessionID": w.task_session(w.task)},
    "session.update": lambda w: {"sessionID": w.new_session()},
    "skill.setMountOverride": lambda w: {"body": w.skill_mount()},
    "task.cancel": lambda w: {"taskID": w.new_interaction()[0]},
    "task.clearRewindCursor": lambda w: {"taskID": w.spare_task},
    "task.conversation.history": lambda w: _history(w, "task.conversation.history", {"taskID": w.task}),
    "task.conversation.session": lambda w: {"sessionID": w.task_session(w.task)},
    "task.delete": lambda w: {"taskID": w.new_task()},
    "task.global.list": after(lambda w: w.task),
    "task.list": after(lambda w: w.task),
    "task.readConversationArtifact": _deliverable,
    "task.rewind": lambda w: {"taskID": w.spare_task, "anchor": {"kind": "cursorTime", "cursorTime": 1}},
    "task.session.cancel": lambda w: {"taskID": w.spare_task, "sessionID": w.task_session(w.spare_task)},
    "task.setArchived": lambda w: {"taskID": w.spare_task},
    "tool.list": lambda w: {"provider": "scripted", "model": "main"},
    "vcs.commit": after(lambda w: w.new_file()),
    "vcs.diff": after(lambda w: w.new_file()),
    "vcs.switchBranch": lambda w: {"branch": w.branch},
    "workLedger.list": after(lambda w: w.task and w.mission),
    "workLedger.setItemPinned": lambda w: {"kind": "task", "itemID": w.task},
}
# For any other operation that takes one of these names.
_USUAL = {
    "sessionID": lambda w: w.session,
    "sessionId": lambda w: w.session,
    "parentID": lambda w: w.session,
    "taskID": lambda w: w.task,
    "missionID": lambda w: w.mission,
    "projectID": lambda w: w.project,
    "providerID": lambda w: "scripted",
}


def _real(world, id):
    if id.startswith(("coding.chat.session", "coding.work.session")) and not id.endswith(".create"):
        return {"sessionID": world.new_conversation(id.split(".")[1])}
    return _REAL.get(id, lambda world: {})(world)


def _put_in(generated, real, usual, declared):
    """Real values replace generated ones. None leaves the input out."""
    given = [name for name, value in generated.items() if value is not None and name not in real]
    made = {name: usual[name]() for name in given if name in usual}
    merged = generated | made | {name: value for name, value in real.items() if name in declared}
    return {name: value for name, value in merged.items() if real.get(name, True) is not None}


def _missing(id, name, real):
    """A well-formed path parameter that names nothing."""
    if name in ("kind", "artifactName"):  # these are choices
        return real[name]
    prefix = id[:3] if name == "requestID" else _PREFIXES.get(name)
    return f"{prefix}_missing" if prefix else "missing"


def requests_of(world, id, count, seed):
    """The simplest request first, then up to `count - 1` others, then one for something that does not exist."""
    if id not in LISTS["allowed"]:
        raise ValueError(f"{id} is not allowed in operations.toml")
    operation, real = ROUTES[id].operation, _real(world, id)
    missing = {
        item["name"]: _missing(id, item["name"], real) for item in operation["parameters"] if item["in"] == "path"
    }
    usual = {name: lambda make=make: make(world) for name, make in _USUAL.items()}
    return generated_requests(_schema(), id, real, usual, missing, count, seed)


def generated_requests(schema, id, real, usual, missing, count, seed):
    """The requests for an allowed operation of either contract.

    Args:
        real: Values that replace the generated ones, by wire name.
        usual: For other names, functions that make a real value.
        missing: For each path parameter, a value that names nothing.
    """
    generator = schema.find_operation_by_id(id)
    operation = generator.definition.raw
    in_query = [item["name"] for item in operation["parameters"] if item["in"] == "query"]
    fields = (body_fields(schema.raw_schema, operation) or {}).get("properties", ())
    body_type, _ = media(operation.get("requestBody"))
    path = _put_in(missing, real, usual, missing)

    strategy = generator.as_strategy(feedback=FeedbackSources(), path_parameters=missing or None)
    made = []
    for case in draw(strategy, count, seed):
        query = confined({name: value for name, value in case.query.items() if name not in ("directory", LOCATION)})
        body = confined(case.body) if isinstance(case.body, dict | list) else None
        request = {"path": path, "query": _put_in(query, real, usual, in_query)}
        if "body" in real:
            request["body"] = real["body"]
        elif body_type == "application/json":
            request["body"] = _put_in(body or {}, real, usual, fields)
        elif body_type:
            request |= {"body": b"hello", "media_type": "text/plain" if body_type == "*/*" else body_type}
        made += [request] * (request not in made)
    return made + [made[0] | {"path": missing}] * (missing != path)
