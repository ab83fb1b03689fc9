"""Build an Expert Squad in Python, install it, and have it complete a task.

This needs OpenCorvus, and runs offline: a scripted model plays the agents.
"""

from opencorvus.squads import Agent, Squad, Step, Workflow, check, to_mermaid
from opencorvus.testing import ModelRequest, Sandbox, ScriptedModel, call
from opencorvus.testing import Step as Reply

SQUAD = Squad(
    "release-notes",
    summary="Writes and checks the notes for a release.",
    version="2026.01.15.1",
    agents=[
        Agent("historian", prompt="List what has changed since the last release."),
        Agent("writer", prompt="Turn a list of changes into release notes."),
        Agent("editor", prompt="Check release notes against the changes."),
    ],
    workflows=[
        Workflow(
            "release",
            [
                Step("collect", "historian"),
                Step("draft", "writer", after=["collect"]),
                Step("review", "editor", after=["collect", "draft"]),
            ],
        )
    ],
)


def dispatch_step(node: str, agent: str) -> Reply:
    turn = {
        "kind": "initial",
        "workflow_subject": {"kind": "virtual_workflow", "workflow_id": "release", "node_id": node},
        "use_worktree": False,
        "input": {"instruction": f"Do the step {node}.", "reason": "It is next."},
    }
    return call("dispatch_agent", dispatch={"target": agent, "work_scope": {"kind": "task"}, "turn": turn})


def script(model: ScriptedModel) -> None:
    """Script the model: the orchestrator makes one decision per request, and each agent reports back."""
    decisions = [dispatch_step(step.id, step.agent) for step in SQUAD.workflows[0].steps]
    decisions.append(call("manage_task", action="complete_task", workflow_id="release", summary="The notes are ready."))

    @model.respond
    def answer(request: ModelRequest) -> Reply:
        for agent in SQUAD.agents:
            if "manage_task" not in request.tools and str(agent.prompt) in request.system:
                print(f"The {agent.id} is at work.")
                return "Done."
        return "Waiting." if request.tool_results else decisions.pop(0)


def main() -> None:
    check(SQUAD)
    print(to_mermaid(SQUAD))
    with Sandbox(kind="opencorvus") as sandbox, sandbox.client() as client:
        script(sandbox.model)
        installed = client.squads.install(SQUAD)
        print(f"{installed.id} {installed.version}: {installed.operation}")
        task = client.tasks.start(
            "Write the notes for the next release.",
            squad=installed.id,
            on_approval=lambda request: request.tool == "dispatch_agent",
        )
        result = task.wait(timeout=240)
    print(f"{result.status}: {result.summary}")


if __name__ == "__main__":
    main()
