from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionRecordContext(Model):
    _wire: ClassVar = {
        "arm_order": "arm_order",
        "budget": "budget",
        "case_ids": "case_ids",
        "context_sha256": "context_sha256",
        "dataset_digest": "dataset_digest",
        "dataset_partition": "dataset_partition",
        "environment_digest": "environment_digest",
        "external_side_effect_policy": "external_side_effect_policy",
        "inactivity_timeout_ms": "inactivity_timeout_ms",
        "model": "model",
        "model_configuration_digest": "model_configuration_digest",
        "permission_snapshot_digest": "permission_snapshot_digest",
        "repetitions": "repetitions",
        "scorer_digests": "scorer_digests",
        "statistics": "statistics",
        "ui_rubric_digest": "ui_rubric_digest",
        "workspace_digest": "workspace_digest",
    }
    _required: ClassVar = ("ui_rubric_digest",)

    arm_order: list[Any]
    budget: _models.EvolutionRecordContextBudget
    case_ids: list[str]
    context_sha256: str
    dataset_digest: str
    dataset_partition: Literal["development", "holdout", "certification"] | str
    environment_digest: str
    external_side_effect_policy: str
    inactivity_timeout_ms: int
    model: str
    model_configuration_digest: str
    permission_snapshot_digest: str
    repetitions: int
    scorer_digests: list[str]
    statistics: str
    ui_rubric_digest: str | None
    workspace_digest: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionRecordContext")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("arm_order")
        self.arm_order = value if type(value) is list else mismatch(value, "EvolutionRecordContext.arm_order")
        value = data.get("budget")
        self.budget = _models.EvolutionRecordContextBudget.from_dict(value)
        value = data.get("case_ids")
        self.case_ids = (
            [item if type(item) is str else mismatch(item, "EvolutionRecordContext.case_ids") for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionRecordContext.case_ids")
        )
        value = data.get("context_sha256")
        self.context_sha256 = value if type(value) is str else mismatch(value, "EvolutionRecordContext.context_sha256")
        value = data.get("dataset_digest")
        self.dataset_digest = value if type(value) is str else mismatch(value, "EvolutionRecordContext.dataset_digest")
        value = data.get("dataset_partition")
        self.dataset_partition = (
            value if type(value) is str else mismatch(value, "EvolutionRecordContext.dataset_partition")
        )
        value = data.get("environment_digest")
        self.environment_digest = (
            value if type(value) is str else mismatch(value, "EvolutionRecordContext.environment_digest")
        )
        value = data.get("external_side_effect_policy")
        self.external_side_effect_policy = (
            value if type(value) is str else mismatch(value, "EvolutionRecordContext.external_side_effect_policy")
        )
        value = data.get("inactivity_timeout_ms")
        self.inactivity_timeout_ms = (
            value if type(value) in NUMBER else mismatch(value, "EvolutionRecordContext.inactivity_timeout_ms")
        )
        value = data.get("model")
        self.model = value if type(value) is str else mismatch(value, "EvolutionRecordContext.model")
        value = data.get("model_configuration_digest")
        self.model_configuration_digest = (
            value if type(value) is str else mismatch(value, "EvolutionRecordContext.model_configuration_digest")
        )
        value = data.get("permission_snapshot_digest")
        self.permission_snapshot_digest = (
            value if type(value) is str else mismatch(value, "EvolutionRecordContext.permission_snapshot_digest")
        )
        value = data.get("repetitions")
        self.repetitions = value if type(value) in NUMBER else mismatch(value, "EvolutionRecordContext.repetitions")
        value = data.get("scorer_digests")
        self.scorer_digests = (
            [item if type(item) is str else mismatch(item, "EvolutionRecordContext.scorer_digests") for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionRecordContext.scorer_digests")
        )
        value = data.get("statistics")
        self.statistics = value if type(value) is str else mismatch(value, "EvolutionRecordContext.statistics")
        value = data.get("ui_rubric_digest")
        self.ui_rubric_digest = (
            value if type(value) is str or value is None else mismatch(value, "EvolutionRecordContext.ui_rubric_digest")
        )
        value = data.get("workspace_digest")
        self.workspace_digest = (
            value if type(value) is str else mismatch(value, "EvolutionRecordContext.workspace_digest")
        )
        return self
