"""What a server holds before it is probed, so that operations meet real ids and give full replies."""

import base64
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from itertools import count

import httpx

from opencorvus import WaitTimeoutError
from opencorvus._server.environment import environment_with
from opencorvus.testing import call, fail, isolated_env, say, think
from tests.contract.probe import PATIENCE
from tests.support import tasks
from tests.support.runs import ask, eventually, shell

FILES = {"README.md": "# Scratch project\n", "src/app.py": "def greet():\n    return 'hello'\n"}


def _prompt_body(text):
    return {"parts": [{"type": "text", "text": text}]}


def _rest(request):
    return tasks.stay_idle() if tasks.is_orchestrator(request) else "Done."


class World:
    """Each thing is made when first needed, by requests that are judged like any other."""

    def __init__(self, sandbox, probe, home):
        self.kind, self.probe = sandbox.server.kind, probe
        self._sandbox, self._model, self._home = sandbox, sandbox.model, home
        self._numbers = count(1)
        self._waiting = ThreadPoolExecutor(32)
        self._turns, self._tasks = [], []
        self._model.respond(_rest)

    def close(self):
        self._waiting.shutdown(wait=False)

    def settle(self):
        """End the turns that wait for an answer. On OpenCorvus, one of them would hang `project.current.update`."""
        while self._tasks:
            self._tasks.pop().cancel()
        while self._turns:
            session, turn = self._turns.pop()
            for request in self._open("question.list", session):
                self.probe.value("question.reject", {"requestID": request})
            for request in self._open("permission.list", session):
                self._allow(request)
            turn.result(PATIENCE)

    def name(self, stem):
        return f"{stem}-{next(self._numbers)}"

    def _script(self, *steps):
        """A prompt to which the model answers with these steps."""
        prompt = self.name("request") + "."
        self._model.script(*steps, when=lambda request: any(prompt in each for each in request.prompts))
        return prompt

    # Files

    def new_file(self):
        (self.probe.project / (name := self.name("file") + ".txt")).write_text("hello\n")
        return name

    @cached_property
    def branch(self):
        env = environment_with(isolated_env(self._home))
        subprocess.run(["git", "branch", "other"], cwd=self.probe.project, env=env, check=True)
        return "other"

    @cached_property
    def project(self):
        return self.probe.value("project.current")["id"]

    # Sessions

    def new_session(self, *steps):
        """A session, with one turn if there are steps."""
        session = self.probe.value("session.create", body={"kind": "assistant", "title": self.name("session")})["id"]
        if steps:
            self._prompt(session, *steps)
        return session

    def _prompt(self, session, *steps):
        return self.probe.value("session.prompt", {"sessionID": session}, body=_prompt_body(self._script(*steps)))

    @cached_property
    def session(self):
        """A session with most kinds of part: reasoning, text, tools that succeed and fail, and a model's error."""
        session = self.new_session()
        self.fill(session)
        return session

    def fill(self, session):
        todos = [{"content": "Read", "status": "in_progress", "priority": "high"}]
        read = [call("read", filePath=str(self.probe.project / name)) for name in ("README.md", "missing.md")]
        steps = [think("Let me see."), say("Reading."), call("todowrite", todos=todos)], read, shell("echo hi"), "Done."
        turn = self._waiting.submit(self._prompt, session, *steps)
        self._allow(self._asked("permission.list", session))
        turn.result(PATIENCE)
        self._prompt(session, fail(400))

    def answer(self):
        """The path of an assistant's message in a new session."""
        session = self.new_session()
        message = self._prompt(session, "Hello.")["info"]["id"]
        self.probe.value("session.abort", {"sessionID": session})  # OpenCorvus holds it busy long after the turn
        return {"sessionID": session, "messageID": message}

    def mark(self, session):
        """Send a prompt, and give its text, which shows in the session's events."""
        self.probe.value("session.prompt", {"sessionID": session}, body=_prompt_body(text := self.name("mark") + "."))
        return text

    def message(self, session, kind="text"):
        """The path of a session's first part of a kind, and that part."""
        messages = self.probe.value("session.messages", {"sessionID": session})
        part = next(part for each in messages for part in each["parts"] if part["type"] == kind)
        return {"sessionID": session, "messageID": part["messageID"], "partID": part["id"]}, part

    def _open(self, listing, session):
        return [each["id"] for each in self.probe.value(listing) if each["sessionID"] == session]

    def _asked(self, listing, session):
        return eventually(lambda: self._open(listing, session), PATIENCE)[0]

    def _allow(self, request):
        body = {"decision": "allow_once"} | ({"reply": "once"} if self.kind == "opencode" else {})
        self.probe.value("permission.reply", {"requestID": request}, body=body)

    def _open_request(self, listing, step):
        session = self.new_session()
        self._turns.append((session, self._waiting.submit(self._prompt, session, step)))
        return self._asked(listing, session)

    def new_question(self):
        return self._open_request("question.list", ask(self.kind, "Which?"))

    def new_permission(self):
        return self._open_request("permission.list", shell("echo hi"))

    # OpenCorvus alone

    def new_conversation(self, experience):
        return self.probe.value(f"coding.{experience}.session.create", body={})["session"]["id"]

    def _use(self, *steps):
        """The id of a thread in which the agent has taken these steps, with approval."""
        thread = self._client.threads.start()
        result = thread.run(self._script(*steps, "Done."), timeout=PATIENCE)
        assert [each.error for each in result.tool_calls] == [None] * len(steps)
        return thread.id

    def new_memory(self):
        self._use(call("memory", action="write", title=self.name("memory"), content="Say hello first."))
        return self.probe.value("panel.knowledge.memory.list")[0]["id"]

    def new_artifact(self):
        document = {"renderer": "document@1", "schemaVersion": "1", "title": "Notes", "markdown": "# Notes"}
        session = self._use(call("publish_interactive_artifact", artifact=document))
        return {"sessionID": session, "artifactID": self.message(session, "interactive-artifact")[1]["artifactID"]}

    def new_goal(self):
        scorer = {"type": "llm_judge", "name": "greets", "criteria": "The program says hello."}
        goal = {
            "title": "Greet",
            "objective": "The program greets its user with the word hello, in lower case, when it starts.",
            "owned_paths": ["src/app.py"],
            "acceptance_specs": [{"id": "greets", "title": "It greets", "severity": "essential", "scorers": [scorer]}],
            "priority": "blocking",
            "kind": "feature",
        }
        task = self._start_task(call("manage_task", action="add_goal", goal=goal, reason="It was asked for."))

        def goals():
            with suppress(WaitTimeoutError):
                task.wait(timeout=1)  # approves the orchestrator's step
            return self.probe.value("task.board", {"taskID": task.id}).get("goals")

        self._tasks.append(task)
        return eventually(goals, PATIENCE)[0]["goalID"]

    def skill_mount(self):
        skill = f"default/skill/{self.probe.value('app.skills')[0]['name']}"
        agent = {"expertSquadID": "base", "agentID": "base-developer"}
        return agent | {"scope": "project", "defaultSkillRef": skill, "override": None}

    def new_mission(self):
        body = {"title": self.name("mission"), "request": "Plan it.", "productPillar": "code"}
        return self.probe.value("mission.createDraft", body=body)["missionID"]

    @cached_property
    def mission(self):
        return self.new_mission()

    @cached_property
    def _client(self):
        handlers = {"on_approval": lambda request: True, "on_question": lambda request: None}
        return self._sandbox.client(self.probe.project, timeout=PATIENCE, **handlers)

    def _start_task(self, *steps):
        self.probe.send("vcs.commit", body={"message": "Save"})
        self._model.script(*steps, when=tasks.is_orchestrator)
        return self._client.tasks.start(self.name("task"), allow_dirty=True)

    def new_task(self):
        task = self._start_task(tasks.complete())
        assert task.wait(timeout=PATIENCE).status == "completed"
        return task.id

    @cached_property
    def task(self):
        """A completed task that has delivered a file."""
        self._model.respond(tasks.deliver)
        try:
            task = self._start_task(tasks.snapshot({"README.md": "text/markdown"}))
            assert task.wait(timeout=PATIENCE).status == "completed"
        finally:
            self._model.respond(_rest)
        return task.id

    @cached_property
    def spare_task(self):
        """A completed task that operations may change."""
        return self.new_task()

    def task_session(self, task):
        return self.probe.value("task.transcript", {"taskID": task})[-1]["info"]["sessionID"]

    def new_interaction(self):
        """A task that waits for an answer, and the id of its question."""
        self._tasks.append(self._start_task(tasks.ask()))
        task = self._tasks[-1].id

        def pending():
            listed = self.probe.value("task.interactions", {"taskID": task})
            return [each["id"] for each in listed if each["status"] == "pending"]

        return task, eventually(pending, PATIENCE)[0]

    def mail(self):
        """A message in the mailbox, where a task leaves one when it ends."""
        if not self.probe.value("mailbox.list")["items"]:
            self.new_task()
        return eventually(lambda: self.probe.value("mailbox.list")["items"], PATIENCE)[0]["id"]

    def new_automation(self):
        body = {
            "name": self.name("automation"),
            "prompt": "Say hello.",
            "recurrence": "DTSTART:20900101T000000Z\nRRULE:FREQ=DAILY",
            "target": {"scope": "project", "projectIds": [self.project]},
        }
        return self.probe.value("global.automations.create", body=body)["id"]

    def new_event_schedule(self):
        body = {"name": self.name("schedule"), "eventType": "never.happens", "prompt": "Say hello."}
        return self.probe.value("experimental.eventschedule.create", body=body)["id"]

    @cached_property
    def squad(self):
        """A squad of the server's own bundle, installed in the project."""
        id = "frontend-innovate"  # it has settings
        self.probe.value("expertSquad.installPayload", body={"id": id, "installationScope": "project"})
        namespace = self.probe.value("expertSquad.marketDetail", query={"id": id})["namespace"]
        return {"id": id, "installationScope": "project", "namespace": namespace}

    def attachment(self):
        made = self.probe.value("attachment.create", query={"filename": "a.txt"}, body=b"hi", media_type="text/plain")
        return dict(zip(("projectID", "name"), made["url"].split("/")[-2:], strict=True))

    def channel_attachment(self):
        body = {"data": "aGk=", "filename": "a.txt", "mime": "text/plain"}
        url = httpx.URL(self.probe.value("channel.attachment.create", body=body)["url"])
        return {"id": url.path.rpartition("/")[2], **url.params}

    @staticmethod
    def upload(name):
        return {"name": name, "contentBase64": base64.b64encode(b"hello").decode()}
