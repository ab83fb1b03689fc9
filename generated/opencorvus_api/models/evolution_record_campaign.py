from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionRecordCampaign(Model):
    _wire: ClassVar = {
        "artifact": "artifact",
        "baseline_revision": "baseline_revision",
        "candidate_hypothesis": "candidate_hypothesis",
        "target": "target",
        "trial_execution": "trial_execution",
    }

    artifact: _models.EvolutionArtifact
    baseline_revision: _models.PackageRevision
    candidate_hypothesis: str
    target: _models.EvolutionAuthorityTarget
    trial_execution: _models.EvolutionRecordCampaignTrialExecution

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionRecordCampaign")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifact")
        self.artifact = _models.EvolutionArtifact.from_dict(value)
        value = data.get("baseline_revision")
        self.baseline_revision = _models.PackageRevision.from_dict(value)
        value = data.get("candidate_hypothesis")
        self.candidate_hypothesis = (
            value if type(value) is str else mismatch(value, "EvolutionRecordCampaign.candidate_hypothesis")
        )
        value = data.get("target")
        self.target = (
            _unions.evolution_authority_target(value)
            if type(value) is dict
            else mismatch(value, "EvolutionRecordCampaign.target")
        )
        value = data.get("trial_execution")
        self.trial_execution = (
            _unions.evolution_record_campaign_trial_execution(value)
            if type(value) is dict
            else mismatch(value, "EvolutionRecordCampaign.trial_execution")
        )
        return self
