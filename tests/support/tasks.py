"""Steps that take an OpenCorvus task through its life, for a `ScriptedModel`.

    model.script(complete("Done."))
    assert client.tasks.start("Tidy up").wait(timeout=120).status == "completed"

The orchestrator's turn ends at `complete`, `give_up` or `stay_idle`. After any other step it is asked again.
"""

import json
import re

from opencorvus.testing import call


def is_orchestrator(request):
    return "manage_task" in request.tools


def is_worker(request):
    return not is_orchestrator(request)


def complete(summary="Done.", **more):
    return call("manage_task", action="complete_task", summary=summary, **more)


def give_up(error="It cannot be done."):
    return call("manage_task", action="fail_task", error=error)


def stay_idle():
    return call("no_action", reason="Nothing to do yet.")


def ask(question="Which style?", *labels):
    options = [{"value": label.lower(), "label": label, "description": label} for label in labels or ("Short", "Long")]
    return call("question", questions=[{"question": question, "header": "Choice", "options": options}])


def snapshot(files):
    """Keep project files, given as paths with their media types. `deliver` is the next step."""
    return call("artifact_snapshot", files=[{"path": path, "media_type": type} for path, type in files.items()])


def deliver(request):
    """A responder that completes the task with the snapshot that it has just made."""
    found = re.search(r'\{[^{}]*"manifest_sha256"[^{}]*\}', request.tool_results[-1])
    locator = {"source": "task_artifact_snapshot", "snapshot": json.loads(found[0])}
    return complete("Delivered.", deliverable_artifact_locators=[locator])


def dispatch(request="Do the work.", *, worktree=False):
    """Start a worker. The orchestrator's next step is plain text, and it is asked again when the worker has ended."""
    turn = {
        "kind": "initial",
        "workflow_subject": {"kind": "direct"},
        "use_worktree": worktree,
        "input": {"request": request, "reason": "It is needed."},
    }
    return call("dispatch_agent", dispatch={"target": "universal-build", "work_scope": {"kind": "task"}, "turn": turn})


def completing_tasks(otherwise="Hello."):
    """A responder that completes every task at once, and gives any other request the step `otherwise`."""
    return lambda request: complete() if is_orchestrator(request) else otherwise
