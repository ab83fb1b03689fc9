"""What OpenCode 2 holds before it is probed, so that operations meet real ids and give full replies."""

from functools import cached_property
from itertools import count

from opencorvus.testing import call, fail, say, think
from tests.contract.probe import PATIENCE
from tests.support.runs import eventually

_ASK_FOR_COMMANDS = [{"action": "shell", "resource": "*", "effect": "ask"}]
FORM_FIELDS = [{"key": "colour", "type": "string", "title": "Which colour?"}]


class OpenCodeWorld:
    """Each thing is made when first needed, with fixed input, by requests that are judged like any other."""

    kind = "opencode2"

    def __init__(self, sandbox, probe, home):
        self.probe, self._model = probe, sandbox.model
        self._numbers = count(1)
        self._model.respond(lambda request: "## Objective\nDone.")  # a summary needs such a heading
        eventually(lambda: probe.value("agent.list"), PATIENCE)  # the lists are empty until the project has loaded

    def close(self):
        pass

    def settle(self):
        """Stop the turns that are still running."""
        for session in self.probe.value("session.active"):
            self.probe.value("session.interrupt", {"sessionID": session})

    def name(self, stem):
        return f"{stem}-{next(self._numbers)}"

    def new_file(self):
        (self.probe.project / (name := self.name("file") + ".txt")).write_text("hello\n")
        return name

    @cached_property
    def project(self):
        return self.probe.value("location.get")["project"]["id"]

    def new_session(self, *steps):
        """The path of a session, which has had one turn if there are steps."""
        body = {"title": self.name("session"), "permissions": _ASK_FOR_COMMANDS, "metadata": {"made": "by a test"}}
        path = {"sessionID": self.probe.value("session.create", body=body)["id"]}
        if steps:
            self.prompt(path, *steps)
            self.wait(path)
        return path

    def prompt(self, path, *steps, **fields):
        """Send a prompt to which the model answers with these steps, and return its id."""
        text = self.name("request") + "."
        if steps:
            self._model.script(*steps, when=lambda request: any(text in each for each in request.prompts))
        return self.probe.value("session.prompt", path, body={"text": text, **fields})["id"]

    def wait(self, path):
        self.probe.value("experimental.session.wait", path)

    @cached_property
    def session(self):
        """A session with most kinds of message and content."""
        self.fill(path := self.new_session())
        return path

    def fill(self, path):
        """Run turns with reasoning, text, tools that succeed and fail, an approval, an error and a compaction."""
        reads = [call("read", filePath=str(self.probe.project / name)) for name in ("README.md", "missing.md")]
        write = call("write", filePath=str(self.probe.project / self.name("written")), content="hello\n")
        steps = [think("Let me see."), say("Reading."), *reads], write, call("bash", command="echo hi"), "Done."
        self.prompt(path, *steps)
        eventually(lambda: self._approve_until_idle(path), PATIENCE)
        self.prompt(path, fail(400))
        self.wait(path)
        self.probe.value("session.compact", path, body={})
        self.wait(path)

    def _approve_until_idle(self, path):
        """Approve the session's open requests, and return whether its turn has ended."""
        for request in self.probe.value("session.permission.list", path):
            self.probe.value("session.permission.reply", path | {"requestID": request["id"]}, body={"decision": "once"})
        return "idle" in self.probe.value("session.get", path)["time"]

    def message(self, path):
        """The path of a session's first prompt."""
        prompts = self.probe.value("session.message.list", path, {"type": "user", "order": "asc"})["data"]
        return path | {"messageID": prompts[0]["id"]}

    def new_inbox_item(self):
        path = self.new_session()
        return path | {"inboxID": self.prompt(path, resume=False, delivery="queue")}

    def new_form(self):
        path = self.new_session()
        form = self.probe.value("session.form.create", path, body={"title": "Colours", "fields": FORM_FIELDS})
        return path | {"formID": form["id"]}

    def new_permission(self):
        path, action = self.new_session(), self.name("command")
        body = {"action": "shell", "resources": [action], "save": [action]}
        return path | {"requestID": self.probe.value("session.permission.create", path, body=body)["id"]}

    def new_saved_permission(self):
        self.probe.value("session.permission.reply", self.new_permission(), body={"decision": "always"})
        return {"id": self.probe.value("permission.saved.list", query={"projectID": self.project})[-1]["id"]}

    def new_instruction(self):
        path = self.new_session() | {"key": "style"}
        self.probe.value("experimental.session.instructions.entry.put", path, body={"value": "Be brief."})
        return path

    def new_revert(self):
        path = self.new_session("Hello.")
        self.probe.value("session.revert.stage", path, body={"messageID": self.message(path)["messageID"]})
        return path

    def new_schedule(self):
        body = self.new_session() | {"prompt": "Say hello.", "when": {"in": "1 day"}}
        return {
            "sessionID": body["sessionID"],
            "scheduleID": self.probe.value("experimental.schedule.create", body=body)["id"],
        }

    def new_shell(self):
        return {"id": self.probe.value("shell.create", body={"command": "echo hi"})["id"]}

    def exported(self):
        """An export whose session is gone, so that it can be imported."""
        data = self.probe.value("experimental.session.export", path := self.new_session("Hello."))
        self.probe.value("session.remove", path)
        return data
