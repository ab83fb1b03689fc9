"""`corvus doctor --features` tries each feature on the user's server program, in a throwaway home.

A trial raises if its feature does not work.
"""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pydantic import BaseModel

from .._backends import backend_of
from .._core.io import drive
from .._values.approvals import Deny, approve_all
from ..errors import OpenCorvusError, TurnCancelledError
from ..squads import Agent, Squad
from ..testing import Sandbox, call, say, stall
from ._exits import Code
from ._findings import Finding, check_server

if TYPE_CHECKING:
    from .._backends.interface import Feature
    from .._core.detect import Kind
    from ..client import OpenCorvus

_TIMEOUT_SECONDS = 90


class WrongResultError(Exception):
    """A feature raised no error, but did not do what it should."""


class Trial(NamedTuple):
    """A check of one feature.

    `needs` names a feature that only some servers have. A trial that sets it runs in a project of its own.
    """

    name: str
    run: Callable[[Sandbox, OpenCorvus], None]
    needs: Feature | None = None


def try_features(kind: Kind | None) -> Iterator[Finding]:
    with ExitStack() as stack:
        try:
            sandbox = stack.enter_context(Sandbox(kind=kind))
            with sandbox.client(project := Path(sandbox.server.directory)) as client:
                info = client.info()
                lacks = drive(backend_of(client._runtime)).features.lacks
        except (OpenCorvusError, OSError) as error:
            yield Finding("fail", "server", str(error), code=Code.NO_SERVER)
            return
        # The suggested fix is to run this very command, so it is left out.
        yield check_server(info, f"{info.kind} {info.version}, with a scripted model")._replace(fix="")
        for trial in TRIALS:
            if trial.needs and trial.needs in lacks:
                yield Finding("none", trial.name, lacks[trial.needs])
            else:
                yield _run_trial(trial, sandbox, None if trial.needs else project)


def _run_trial(trial: Trial, sandbox: Sandbox, project: Path | None) -> Finding:
    try:
        with sandbox.client(project) as client:
            trial.run(sandbox, client)
    except Exception as error:  # An unknown server can cause any error, and the other trials must still run.
        return Finding("fail", trial.name, f"{type(error).__name__}: {error}")
    finally:
        with suppress(OpenCorvusError):
            sandbox.reset()
    return Finding("ok", trial.name, "works")


def _expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise WrongResultError(f"{what}: expected {wanted!r}, got {found!r}")


def _runs(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.script("Hello.")
    result = client.threads.start().run("Hi.", timeout=_TIMEOUT_SECONDS)
    _expect("the answer and its tokens", (result.text, result.usage.total_tokens), ("Hello.", 120))


def _streaming(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.script([say("One "), stall(0.5), say("two "), stall(0.5), say("three.")])
    with client.threads.start().run_streamed("Count.", timeout=_TIMEOUT_SECONDS) as run:
        _expect("the pieces", list(run.text_stream), ["One ", "two ", "three."])


def _approvals(sandbox: Sandbox, client: OpenCorvus) -> None:
    names = ("denied", "allowed")
    sandbox.model.script(
        *(call("bash", command=f"mkdir {name}", description="Make a folder") for name in names), "Done."
    )
    thread = client.threads.start(on_approval=lambda request: request.input["command"] == "mkdir allowed")
    result = thread.run("Make them.", timeout=_TIMEOUT_SECONDS)
    made = [name for name in names if Path(client.directory or "", name).exists()]
    _expect("the folders made, and the denials", (made, len(result.denied)), (["allowed"], 1))


def _hooks(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.script(call("bash", command="mkdir hooked", description="Make a folder"), "Done.")
    thread = client.threads.start(on_approval=approve_all, before_tool=lambda call: Deny("Not today."))
    thread.run("Make it.", timeout=_TIMEOUT_SECONDS)
    _expect("whether a denied command ran", Path(client.directory or "", "hooked").exists(), False)
    _expect("whether the model heard why", "Not today." in "".join(sandbox.model.requests[-1].tool_results), True)


def _questions(sandbox: Sandbox, client: OpenCorvus) -> None:
    options = [{"label": label, "value": label, "description": "A colour"} for label in ("Red", "Blue")]
    sandbox.model.script(
        call("question", questions=[{"question": "Which?", "header": "Colour", "options": options}]), "Ok."
    )
    client.threads.start(on_question=lambda request: [["Blue"]]).run("Ask me.", timeout=_TIMEOUT_SECONDS)
    _expect("whether the model heard the answer", "Blue" in "".join(sandbox.model.requests[-1].tool_results), True)


def _interrupt(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.script(["Once ", stall(), "upon."], "Back.")
    thread = client.threads.start()
    with suppress(TurnCancelledError), thread.run_streamed("Tell a story.", timeout=_TIMEOUT_SECONDS) as run:
        next(iter(run.text_stream))
        run.interrupt()
        raise WrongResultError(f"an interrupted run answered {run.result().text!r}")
    _expect("the next answer", thread.run("Again.", timeout=_TIMEOUT_SECONDS).text, "Back.")


def _history(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.script("First.", "Second.")
    thread = client.threads.start()
    thread.run("One.", timeout=_TIMEOUT_SECONDS)
    second = client.threads.resume(thread.id).run("Two.", timeout=_TIMEOUT_SECONDS)
    _expect("the answers", sorted(turn.text for turn in thread.turns()), ["First.", "Second."])
    _expect("a fork's answers", [turn.text for turn in thread.fork(before=second.id).turns()], ["First."])
    thread.delete(with_forks=True)


def _instructions(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.script("Aye.")
    client.threads.start(instructions="Talk like a sailor.").run("Hi.", timeout=_TIMEOUT_SECONDS)
    _expect("whether the model got them", "Talk like a sailor." in sandbox.model.requests[0].system, True)


def _allowed_tools(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.script("Fine.")
    client.threads.start(allowed_tools=["read"]).run("Hi.", timeout=_TIMEOUT_SECONDS)
    _expect("the tools on offer", sandbox.model.requests[0].tools, ["read"])


def _plans(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.script(call("todowrite", todos=[{"content": "Look", "status": "pending", "priority": "high"}]), "Ok.")
    result = client.threads.start().run("Plan.", timeout=_TIMEOUT_SECONDS)
    _expect("the plan", [todo.content for todo in result.todos], ["Look"])


def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


def _python_tools(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.script(call("add", a=2, b=3), "Five.")
    result = client.threads.start(tools=[add]).run("Add.", timeout=_TIMEOUT_SECONDS)
    _expect("the calls", [(each.name, each.error or each.output) for each in result.tool_calls], [("add", "5")])


def _parallel_tools(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.script(
        call("add", a=1, b=1), [pause := stall(_TIMEOUT_SECONDS), call("add", a=2, b=2)], "Done.", when="Long"
    )
    sandbox.model.script(call("add", a=3, b=3), "Done.", when="Short")
    with client.threads.start(tools=[add]).run_streamed("Long.", timeout=2 * _TIMEOUT_SECONDS) as long:
        next((event for event in long if event.type == "tool_finished"), None)
        short = client.threads.start(tools=[add]).run("Short.", timeout=_TIMEOUT_SECONDS)
        pause.release()
        calls = [*long.result().tool_calls, *short.tool_calls]
    _expect("the results", [each.error or each.output for each in calls], ["2", "4", "6"])


class City(BaseModel):
    name: str


def _output(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.respond(lambda request: "Done." if request.tool_results else call("StructuredOutput", name="Oslo"))
    _expect(
        "the value",
        client.threads.start().run("Where?", output=City, timeout=_TIMEOUT_SECONDS).output,
        City(name="Oslo"),
    )


def _tasks(sandbox: Sandbox, client: OpenCorvus) -> None:
    sandbox.model.respond(call("manage_task", action="complete_task", summary="Done."))
    _expect("its status", client.tasks.start("Do nothing.").wait(timeout=_TIMEOUT_SECONDS).status, "completed")


def _sync(sandbox: Sandbox, client: OpenCorvus) -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        cleanup.callback(client.projects.reset, folder)
        for text in ("First.\n", "Changed.\n"):
            Path(folder, "notes.txt").write_bytes(text.encode())
            client.projects.sync(folder)
            _expect("the server's copy", Path(client.directory or "", "notes.txt").read_text("utf-8"), text)


def _schedules(sandbox: Sandbox, client: OpenCorvus) -> None:
    schedule = client.schedules.create("Look for bugs.", "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29", timezone="UTC")
    client.schedules.pause(schedule.id)
    client.schedules.resume(schedule.id)
    _expect("how many there are", len(client.schedules.list()), 1)
    client.schedules.delete(schedule.id)
    _expect("how many are left", len(client.schedules.list()), 0)


def _squads(sandbox: Sandbox, client: OpenCorvus) -> None:
    squad = Squad("trial", summary="Tries things.", version="2026.01.01.1", agents=[Agent("writer", prompt="Write.")])
    _expect("the installed id", client.squads.install(squad).id, "trial")


TRIALS = (
    Trial("runs", _runs),
    Trial("streaming", _streaming),
    Trial("approvals", _approvals),
    Trial("hooks", _hooks),
    Trial("questions", _questions),
    Trial("interrupt", _interrupt),
    Trial("history", _history),
    Trial("instructions", _instructions),
    Trial("allowed_tools", _allowed_tools),
    Trial("plans", _plans),
    Trial("python_tools", _python_tools),
    Trial("parallel_tools", _parallel_tools),
    Trial("output", _output),
    Trial("tasks", _tasks, "tasks"),
    Trial("sync", _sync, "sync"),
    Trial("schedules", _schedules, "schedules"),
    Trial("squads", _squads, "squads"),
)
