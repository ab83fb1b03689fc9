from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionIntentPromotion(Model):
    _wire: ClassVar = {
        "campaign_spec_locator": "campaignSpecLocator",
        "candidate_revision_locator": "candidateRevisionLocator",
        "comparison_result_locator": "comparisonResultLocator",
        "expected_current_package_digest": "expectedCurrentPackageDigest",
        "operation": "operation",
    }

    campaign_spec_locator: _models.EngineArtifactLocator
    candidate_revision_locator: _models.EngineArtifactLocator
    comparison_result_locator: _models.EngineArtifactLocator
    expected_current_package_digest: str
    operation: Literal["promotion"] = "promotion"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionIntentPromotion")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("campaignSpecLocator")
        self.campaign_spec_locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("candidateRevisionLocator")
        self.candidate_revision_locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("comparisonResultLocator")
        self.comparison_result_locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("expectedCurrentPackageDigest")
        self.expected_current_package_digest = (
            value if type(value) is str else mismatch(value, "EvolutionIntentPromotion.expected_current_package_digest")
        )
        value = data.get("operation")
        self.operation = (
            cast(Any, value) if type(value) is str else mismatch(value, "EvolutionIntentPromotion.operation")
        )
        return self
