"""Run a task and save what it delivers. It needs OpenCorvus, and no network: a scripted model plays the agents."""

import json
import re
import sys
import tempfile

from opencorvus import Budget, Deny, ServerStartError
from opencorvus.runs import ApprovalRequest
from opencorvus.testing import ModelRequest, Sandbox, Step, call


def orchestrate(request: ModelRequest) -> Step:
    """Keep a copy of the README, then complete the task with that copy as its deliverable."""
    if kept := re.search(r'\{[^{}]*"manifest_sha256"[^{}]*\}', "".join(request.tool_results)):
        deliverable = {"source": "task_artifact_snapshot", "snapshot": json.loads(kept[0])}
        summary = "The README is delivered."
        return call("manage_task", action="complete_task", summary=summary, deliverable_artifact_locators=[deliverable])
    return call("artifact_snapshot", files=[{"path": "README.md", "media_type": "text/markdown"}])


def approve(request: ApprovalRequest) -> bool | Deny:
    print(f"asked: {request.tool}")
    return request.tool == "artifact_snapshot" or Deny("This task may only deliver files.")


def main() -> None:
    with Sandbox(kind="opencorvus") as sandbox, sandbox.client() as client, tempfile.TemporaryDirectory() as folder:
        sandbox.model.respond(orchestrate)
        budget = Budget(usd=0.50)
        task = client.tasks.start("Deliver the README.", on_approval=approve, budget=budget)
        for event in task.events(timeout=240):
            if event.type.startswith("task."):
                print(event.type)
        result = task.wait()
        print(f"{result.status}: {result.summary} (${budget.used.usd:.5f})")
        for path in task.download_artifacts(folder):
            print(f"{path.name}: {path.read_text(encoding='utf-8')!r}")


if __name__ == "__main__":
    try:
        main()
    except ServerStartError as error:
        sys.exit(str(error))
