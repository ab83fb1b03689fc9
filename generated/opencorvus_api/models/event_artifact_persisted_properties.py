from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventArtifactPersistedProperties(Model):
    _wire: ClassVar = {
        "artifact_id": "artifactID",
        "catalog_revision": "catalogRevision",
        "kind": "kind",
        "task_id": "taskID",
    }

    artifact_id: str
    catalog_revision: int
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
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventArtifactPersistedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifactID")
        self.artifact_id = (
            value if type(value) is str else mismatch(value, "EventArtifactPersistedProperties.artifact_id")
        )
        value = data.get("catalogRevision")
        self.catalog_revision = (
            value if type(value) in NUMBER else mismatch(value, "EventArtifactPersistedProperties.catalog_revision")
        )
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "EventArtifactPersistedProperties.kind")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventArtifactPersistedProperties.task_id")
        return self
