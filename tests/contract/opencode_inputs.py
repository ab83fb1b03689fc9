"""The real values that go into the generated requests for OpenCode 2. See inputs.py."""

from functools import cache

from tests.contract.document import OPENCODE_CONTRACT, OPENCODE_ROUTES, load, with_other_fields
from tests.contract.inputs import after, generated_requests
from tests.contract.opencode_world import FORM_FIELDS
from tests.contract.probe import OPENCODE_LISTS

_PREFIXES = {
    "sessionID": "ses", "messageID": "msg", "inboxID": "msg", "formID": "frm", "requestID": "per", "scheduleID": "sch",
}  # fmt: skip
_MODEL = {"providerID": "scripted", "id": "main"}

# Values for an operation, by wire name, wherever it takes them. `body` is the whole body, and None leaves a value out.
_REAL = {
    "agent.get": lambda w: {"agentID": "build"},
    "experimental.fs.unwatch": lambda w: {"path": "README.md"},
    "experimental.fs.watch": lambda w: {"path": "README.md"},
    "experimental.fs.write": lambda w: {"path": w.name("upload")},
    "experimental.mcp.disconnect": lambda w: {"server": "idle"},
    "experimental.mcp.remove": lambda w: {"server": "idle"},
    "experimental.schedule.delete": lambda w: w.new_schedule(),
    "experimental.schedule.get": lambda w: w.new_schedule(),
    "experimental.schedule.list": lambda w: w.new_schedule(),
    "experimental.schedule.pause": lambda w: w.new_schedule(),
    "experimental.schedule.resume": lambda w: w.new_schedule(),
    "experimental.session.import": lambda w: {"body": w.exported()},
    "experimental.session.instructions.entry.list": lambda w: w.new_instruction(),
    "experimental.session.instructions.entry.put": lambda w: w.new_instruction(),
    "experimental.session.instructions.entry.remove": lambda w: w.new_instruction(),
    "experimental.session.stats": after(lambda w: w.session),
    "form.list": after(lambda w: w.new_form()),
    "fs.find": lambda w: {"query": "app"},
    "fs.list": lambda w: {"path": "src"},
    "fs.read": lambda w: {"path": "README.md"},
    "integration.get": lambda w: {"integrationID": w.probe.value("integration.list")[0]["id"]},
    "permission.request.list": after(lambda w: w.new_permission()),
    "permission.saved.list": after(lambda w: w.new_saved_permission()),
    "permission.saved.remove": lambda w: w.new_saved_permission(),
    "permission.saved.update": lambda w: w.new_saved_permission(),
    "provider.get": lambda w: {"providerID": "scripted"},
    "session.create": lambda w: {"parentID": None},
    "session.diff": lambda w: {"from": None, "to": None},
    "session.fork": lambda w: {"before": None},
    "session.form.cancel": lambda w: w.new_form(),
    "session.form.create": lambda w: w.new_session() | {"fields": FORM_FIELDS},
    "session.form.get": lambda w: w.new_form(),
    "session.form.list": lambda w: w.new_form(),
    "session.form.reply": lambda w: w.new_form() | {"answer": {"colour": "red"}},
    "session.inbox.cancel": lambda w: w.new_inbox_item(),
    "session.inbox.list": lambda w: w.new_inbox_item(),
    "session.inbox.update": lambda w: w.new_inbox_item(),
    "session.list": after(lambda w: w.session),
    "session.message.get": lambda w: w.message(w.session),
    "session.permission.create": lambda w: w.new_session(),
    "session.permission.get": lambda w: w.new_permission(),
    "session.permission.list": lambda w: w.new_permission(),
    "session.permission.reply": lambda w: w.new_permission(),
    "session.remove": lambda w: w.new_session(),
    "session.revert.clear": lambda w: w.new_revert(),
    "session.revert.commit": lambda w: w.new_revert(),
    "session.revert.stage": lambda w: w.message(w.new_session("Hello.")),
    "session.switchAgent": lambda w: w.new_session(),
    "session.switchModel": lambda w: w.new_session() | {"model": _MODEL},
    "session.update": lambda w: w.new_session(),
    "shell.get": lambda w: w.new_shell(),
    "shell.output": lambda w: w.new_shell(),
    "shell.remove": lambda w: w.new_shell(),
    "vcs.diff": after(lambda w: w.new_file()),
    "vcs.status": after(lambda w: w.new_file()),
}
# For any other operation that takes one of these names.
_USUAL = {"sessionID": lambda w: w.session["sessionID"], "projectID": lambda w: w.project}


@cache
def _schema():
    return load(with_other_fields(False, OPENCODE_CONTRACT))


def _missing(id, name):
    """A well-formed path parameter that names nothing."""
    if name == "hash":
        return "0" * 64
    prefix = "sh" if id.startswith("shell.") else _PREFIXES.get(name)
    return f"{prefix}_missing" if prefix else "missing"


def requests_of(world, id, count, seed):
    """The simplest request first, then up to `count - 1` others, then one for something that does not exist."""
    if id not in OPENCODE_LISTS["allowed"]:
        raise ValueError(f"{id} is not allowed in opencode_operations.toml")
    operation, real = OPENCODE_ROUTES[id].operation, _REAL.get(id, lambda world: {})(world)
    missing = {item["name"]: _missing(id, item["name"]) for item in operation["parameters"] if item["in"] == "path"}
    usual = {name: lambda make=make: make(world) for name, make in _USUAL.items()}
    return generated_requests(_schema(), id, real, usual, missing, count, seed)
