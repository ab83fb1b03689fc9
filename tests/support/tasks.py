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


def slim(entry):
    """For `tape.edit`: keep of a task's recording only what the SDK reads, and none of the server's prose."""
    key, body = entry.get("reply", "").partition("?")[0].partition(" {")[0], entry.get("json")
    if "event" in entry:
        return _slim_event(entry)
    if entry.get("status", 0) >= 400:
        return entry
    if key in ("GET /tasks", "GET /global/tasks"):
        for item in body["tasks"]:
            item |= {"pending_interaction_items": [], "owned_prompt_sessions": []}
    elif key == "GET /config":
        entry["json"] = _only(body, "model", "permission_mode", "prompt_profile")
    elif key.endswith("/transcript"):
        entry["json"] = [_slim_message(message, "step-start", "step-finish") for message in body]
    elif re.fullmatch(r"GET /session/[\w-]+/message", key):
        entry["json"] = [_slim_message(message) for message in body]
    elif re.fullmatch(r"GET /session/[\w-]+", key):
        body.pop("metadata", None)
    elif key.startswith("GET /session/"):
        entry["json"] = _slim_message(body, "tool")
    elif key.endswith("/task-root-ingresses"):
        for ingress in body["entries"]:
            ingress |= {"activations": [], "decisions": []}
    elif key.endswith("/interactions"):
        for interaction in body:
            interaction |= {"body": "", "orderKey": "", "responseOrderKey": ""}
            interaction["payload"] = _only(interaction["payload"], *_ASKED)
    elif key.startswith(("POST /permission/", "POST /interaction/")):
        entry["json"] = {}
    elif key in ("GET /permission", "GET /question"):
        entry["json"] = [_only(request, "id", "taskID", "sessionID", "toolName") for request in body]
    elif key.startswith("POST /task/") and key.endswith("/message"):
        entry["json"] = _only(body, "wake_status") | {"message": ""}
    elif re.fullmatch(r"GET /task/\w+", key):
        entry["json"] = {name: value for name, value in body.items() if name not in ("metadata", "completionDecision")}
    return entry


def slim_with_progress(entry):
    """`slim`, but it keeps what the agents say and do."""
    if entry.get("reply", "").partition("?")[0].endswith("/transcript"):
        messages = [message for message in entry["json"] if message["info"]["role"] == "assistant"]
        return entry | {"json": [each | {"info": _only(each["info"], *_SAID)} for each in messages]}
    if "event" in entry and entry["json"]["type"].startswith("message.part."):
        payload = _only(entry["json"]["payload"], "part", "partID", "field", "delta", "value", *_SAID)
        return entry | {"json": entry["json"] | {"payload": payload}} if payload["role"] == "assistant" else None
    return slim(entry)


_SAID = ("role", "agentID", "time", "path")
_ASKED = ("providerKind", "toolName", "effectClass", "tool", "questions")


def _only(values, *names):
    return {name: values[name] for name in names if name in values}


def _slim_message(message, *kinds):
    parts = [_slim_part(part) for part in message["parts"] if part["type"] in kinds]
    return {"info": _only(message["info"], "id", "time", "path", "agent", "agentID"), "parts": parts}


def _slim_part(part):
    if part["type"] != "tool":
        return _only(part, "id", "type", "cost", "tokens", "billing")
    return _only(part, "id", "type", "sessionID", "callID", "tool") | {"state": _only(part["state"], "status", "input")}


def _slim_event(entry):
    event = entry["json"]
    payload = event["payload"]
    if payload.get("part", {}).get("type") == "step-finish":
        payload = {"part": _slim_part(payload["part"])}
    elif not event["sequence"] and event["type"] not in ("task.connected", "task.live_replay_expired"):
        return None
    elif event["type"] == "agent.execution.lifecycle":
        payload = {"status": _only(payload["status"], "type")}
    elif event["type"] in ("artifact.persisted", "session.error"):
        payload = {}
    kept = ("event_id", "task_id", "type", "sequence", "timestamp", "session_id", "live_sequence", "live_epoch")
    return entry | {"json": _only(event, *kept) | {"emittedAt": 0, "orderKey": "", "summary": "", "payload": payload}}


def reach(tape, pause):
    """Wait until the model has come to a stall. A replay has no model, and holds its events back instead."""
    if tape.live:
        pause.wait(180)


def release(tape, pause):
    tape.mark("release")
    pause.release()
