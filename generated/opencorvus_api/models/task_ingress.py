from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngress(Model):
    _wire: ClassVar = {
        "accepted_at": "acceptedAt",
        "activation_ids": "activationIDs",
        "activations": "activations",
        "decision_gap_step_ids": "decisionGapStepIDs",
        "decisions": "decisions",
        "execution_epoch": "executionEpoch",
        "ingress_id": "ingressID",
        "projection": "projection",
        "semantic_attempt_ids": "semanticAttemptIDs",
        "semantic_turn_ids": "semanticTurnIDs",
        "sequence": "sequence",
        "source": "source",
        "source_id": "sourceID",
    }

    accepted_at: int
    activation_ids: list[str]
    activations: list[_models.TaskIngressActivation]
    decision_gap_step_ids: list[str]
    decisions: list[_models.TaskIngressDecision]
    execution_epoch: int
    ingress_id: str
    projection: _models.TaskIngressProjection
    semantic_attempt_ids: list[str]
    semantic_turn_ids: list[str]
    sequence: int
    source: Literal["message", "protocol_event", "automation_run", "engine_artifact", "task", "inline"] | str
    source_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngress")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("acceptedAt")
        self.accepted_at = value if type(value) in NUMBER else mismatch(value, "TaskIngress.accepted_at")
        value = data.get("activationIDs")
        self.activation_ids = (
            [item if type(item) is str else mismatch(item, "TaskIngress.activation_ids") for item in value]
            if type(value) is list
            else mismatch(value, "TaskIngress.activation_ids")
        )
        value = data.get("activations")
        self.activations = (
            [_models.TaskIngressActivation.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskIngress.activations")
        )
        value = data.get("decisionGapStepIDs")
        self.decision_gap_step_ids = (
            [item if type(item) is str else mismatch(item, "TaskIngress.decision_gap_step_ids") for item in value]
            if type(value) is list
            else mismatch(value, "TaskIngress.decision_gap_step_ids")
        )
        value = data.get("decisions")
        self.decisions = (
            [_models.TaskIngressDecision.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskIngress.decisions")
        )
        value = data.get("executionEpoch")
        self.execution_epoch = value if type(value) in NUMBER else mismatch(value, "TaskIngress.execution_epoch")
        value = data.get("ingressID")
        self.ingress_id = value if type(value) is str else mismatch(value, "TaskIngress.ingress_id")
        value = data.get("projection")
        self.projection = (
            _unions.task_ingress_projection(value) if type(value) is dict else mismatch(value, "TaskIngress.projection")
        )
        value = data.get("semanticAttemptIDs")
        self.semantic_attempt_ids = (
            [item if type(item) is str else mismatch(item, "TaskIngress.semantic_attempt_ids") for item in value]
            if type(value) is list
            else mismatch(value, "TaskIngress.semantic_attempt_ids")
        )
        value = data.get("semanticTurnIDs")
        self.semantic_turn_ids = (
            [item if type(item) is str else mismatch(item, "TaskIngress.semantic_turn_ids") for item in value]
            if type(value) is list
            else mismatch(value, "TaskIngress.semantic_turn_ids")
        )
        value = data.get("sequence")
        self.sequence = value if type(value) in NUMBER else mismatch(value, "TaskIngress.sequence")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "TaskIngress.source")
        value = data.get("sourceID")
        self.source_id = value if type(value) is str else mismatch(value, "TaskIngress.source_id")
        return self
