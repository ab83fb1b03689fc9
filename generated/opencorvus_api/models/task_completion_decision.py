from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskCompletionDecision(Model):
    _wire: ClassVar = {
        "accepted_delivery_slice_revision_ids": "acceptedDeliverySliceRevisionIDs",
        "artifact_locator": "artifactLocator",
        "deliverable_artifact_locators": "deliverableArtifactLocators",
        "evidence_locators": "evidenceLocators",
        "orchestrator_message_id": "orchestratorMessageID",
        "orchestrator_session_id": "orchestratorSessionID",
        "time_recorded": "timeRecorded",
        "tool_call_id": "toolCallID",
        "tool_part_id": "toolPartID",
        "workflow_binding": "workflowBinding",
    }

    accepted_delivery_slice_revision_ids: list[str]
    artifact_locator: _models.EngineArtifactLocator
    deliverable_artifact_locators: list[_models.ArtifactLocator]
    evidence_locators: list[_models.EvidenceLocator]
    orchestrator_message_id: str
    orchestrator_session_id: str
    time_recorded: float
    tool_call_id: str
    tool_part_id: str
    workflow_binding: _models.WorkflowBinding

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskCompletionDecision")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("acceptedDeliverySliceRevisionIDs")
        self.accepted_delivery_slice_revision_ids = (
            [
                item
                if type(item) is str
                else mismatch(item, "TaskCompletionDecision.accepted_delivery_slice_revision_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "TaskCompletionDecision.accepted_delivery_slice_revision_ids")
        )
        value = data.get("artifactLocator")
        self.artifact_locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("deliverableArtifactLocators")
        self.deliverable_artifact_locators = (
            [_unions.artifact_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskCompletionDecision.deliverable_artifact_locators")
        )
        value = data.get("evidenceLocators")
        self.evidence_locators = (
            [_unions.evidence_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskCompletionDecision.evidence_locators")
        )
        value = data.get("orchestratorMessageID")
        self.orchestrator_message_id = (
            value if type(value) is str else mismatch(value, "TaskCompletionDecision.orchestrator_message_id")
        )
        value = data.get("orchestratorSessionID")
        self.orchestrator_session_id = (
            value if type(value) is str else mismatch(value, "TaskCompletionDecision.orchestrator_session_id")
        )
        value = data.get("timeRecorded")
        self.time_recorded = value if type(value) in NUMBER else mismatch(value, "TaskCompletionDecision.time_recorded")
        value = data.get("toolCallID")
        self.tool_call_id = value if type(value) is str else mismatch(value, "TaskCompletionDecision.tool_call_id")
        value = data.get("toolPartID")
        self.tool_part_id = value if type(value) is str else mismatch(value, "TaskCompletionDecision.tool_part_id")
        value = data.get("workflowBinding")
        self.workflow_binding = (
            _unions.workflow_binding(value)
            if type(value) is dict
            else mismatch(value, "TaskCompletionDecision.workflow_binding")
        )
        return self
