from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardArtifact(Model):
    _wire: ClassVar = {
        "id": "id",
        "kind": "kind",
        "label": "label",
        "locator": "locator",
        "task_id": "taskID",
        "time": "time",
        "payload": "payload",
    }

    id: str
    kind: (
        Literal[
            "patch",
            "log",
            "image",
            "link",
            "git_ref",
            "pr",
            "host_verification_observation",
            "visual_feedback_verification",
            "build_host_observation",
            "integrity_review",
            "fact_check_review",
            "fact_check_incomplete",
            "visual_review",
            "intent_analysis",
            "requirement_set",
            "research_brief",
            "frontend_research_brief",
            "frontend_design",
            "design_resource_manifest",
            "architect_contract_graph",
            "goal_graph_projection",
            "goal_workload",
            "dispatch_lineage",
            "dispatch_settlement",
            "mission_acceptance_resume_receipt",
            "task_checkpoint_settlement",
            "task_auxiliary_settlement",
            "exploration",
            "browser_preview_target",
            "browser_preview_evidence",
            "orchestrator-stream-error",
            "task-infrastructure-error",
            "tool-execute-error",
            "agent_coordination_request",
            "agent_coordination_response",
            "agent_coordination_action",
            "task_completion_decision",
            "task_package_revision_binding",
            "task_execution_capsule_binding",
            "expert_output",
        ]
        | str
    )
    label: str
    locator: _models.EngineArtifactLocator
    task_id: str
    time: _models.Timestamps
    payload: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardArtifact")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "TaskBoardArtifact.id")
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "TaskBoardArtifact.kind")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "TaskBoardArtifact.label")
        value = data.get("locator")
        self.locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "TaskBoardArtifact.task_id")
        value = data.get("time")
        self.time = _models.Timestamps.from_dict(value)
        value = data.get("payload")
        self.payload = value if type(value) is dict or value is None else mismatch(value, "TaskBoardArtifact.payload")
        return self
