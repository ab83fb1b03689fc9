"""Send a folder to OpenCorvus, follow a task on it, and download the result. The agents' model is scripted."""

import sys
import tempfile
from pathlib import Path

from opencorvus import Deny, OpenCorvus, ServerStartError
from opencorvus.runs import ApprovalRequest, TextDelta, ToolStarted
from opencorvus.testing import ModelRequest, Sandbox, ScriptedModel, call

COMMAND = "./build.sh && rm TODO"


def approve(request: ApprovalRequest) -> bool | Deny:
    return (request.agent, request.command) == ("universal-build", COMMAND) or Deny("Only the build may run.")


def round_trip(client: OpenCorvus, folder: Path) -> None:
    print("sent:", client.projects.sync(folder).uploaded)

    task = client.tasks.start("Build the greeting.", on_approval=approve, allow_dirty=True)
    for event in task.progress(timeout=240):
        if isinstance(event, ToolStarted):
            print(f"{event.agent} calls {event.call.name}")
        elif isinstance(event, TextDelta):
            print(f"{event.agent} says {event.text!r}")
    result = task.wait()
    print(f"{result.status}: {result.summary}")
    print(task.changes())

    pulled = client.projects.pull(folder)
    print("downloaded:", pulled.downloaded, "deleted:", pulled.deleted, "conflicts:", pulled.conflicts)


def make_project(folder: Path) -> None:
    (folder / "TODO").write_bytes(b"Build it.\n")
    (folder / "build.sh").write_bytes(b"#!/bin/sh\necho Hello > greeting.txt\n")
    (folder / "build.sh").chmod(0o755)


def script_agents(model: ScriptedModel) -> None:
    def is_orchestrator(request: ModelRequest) -> bool:
        return "manage_task" in request.tools

    order = {"request": "Run the build.", "reason": "The task asks for it."}
    turn = {"kind": "initial", "workflow_subject": {"kind": "direct"}, "use_worktree": False, "input": order}
    model.script(
        call("dispatch_agent", dispatch={"target": "universal-build", "work_scope": {"kind": "task"}, "turn": turn}),
        "Dispatched.",
        call("manage_task", action="complete_task", summary="The greeting is built."),
        when=is_orchestrator,
    )
    model.script(call("bash", command=COMMAND, description="Build"), "Built.", when=lambda r: not is_orchestrator(r))


def main() -> None:
    with Sandbox(kind="opencorvus") as sandbox, sandbox.client() as client, tempfile.TemporaryDirectory() as folder:
        script_agents(sandbox.model)
        make_project(Path(folder))
        round_trip(client, Path(folder))


if __name__ == "__main__":
    try:
        main()
    except ServerStartError as error:
        sys.exit(str(error))
