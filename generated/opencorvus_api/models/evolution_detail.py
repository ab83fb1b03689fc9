from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionDetail(Model):
    _wire: ClassVar = {
        "authority": "authority",
        "catalog_revision_upper": "catalog_revision_upper",
        "integrity_issues": "integrity_issues",
        "record": "record",
        "selected_candidate_locator": "selected_candidate_locator",
        "selected_comparison_locator": "selected_comparison_locator",
        "slots": "slots",
    }

    authority: _models.EvolutionAuthority
    catalog_revision_upper: int
    integrity_issues: list[_models.IntegrityIssue]
    record: _models.EvolutionRecord
    selected_candidate_locator: _models.EngineArtifactLocator
    selected_comparison_locator: _models.EngineArtifactLocator
    slots: list[_models.EvolutionDetailSlot]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionDetail")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("authority")
        self.authority = _models.EvolutionAuthority.from_dict(value)
        value = data.get("catalog_revision_upper")
        self.catalog_revision_upper = (
            value if type(value) in NUMBER else mismatch(value, "EvolutionDetail.catalog_revision_upper")
        )
        value = data.get("integrity_issues")
        self.integrity_issues = (
            [_unions.integrity_issue(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionDetail.integrity_issues")
        )
        value = data.get("record")
        self.record = _models.EvolutionRecord.from_dict(value)
        value = data.get("selected_candidate_locator")
        self.selected_candidate_locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("selected_comparison_locator")
        self.selected_comparison_locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("slots")
        self.slots = (
            [_models.EvolutionDetailSlot.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionDetail.slots")
        )
        return self
