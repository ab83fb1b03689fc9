from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionHistory(Model):
    _wire: ClassVar = {
        "authority": "authority",
        "catalog_revision_upper": "catalog_revision_upper",
        "feedback_revisions": "feedback_revisions",
        "integrity_issues": "integrity_issues",
        "next_cursor": "next_cursor",
        "records": "records",
        "revisions": "revisions",
    }
    _required: ClassVar = ("next_cursor",)

    authority: _models.EvolutionAuthority
    catalog_revision_upper: int
    feedback_revisions: list[_models.FeedbackRevision]
    integrity_issues: list[_models.IntegrityIssue]
    next_cursor: _models.EvolutionHistoryNextCursor | None
    records: list[_models.EvolutionRecord]
    revisions: list[_models.EvolutionHistoryRevision]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionHistory")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("authority")
        self.authority = _models.EvolutionAuthority.from_dict(value)
        value = data.get("catalog_revision_upper")
        self.catalog_revision_upper = (
            value if type(value) in NUMBER else mismatch(value, "EvolutionHistory.catalog_revision_upper")
        )
        value = data.get("feedback_revisions")
        self.feedback_revisions = (
            [_models.FeedbackRevision.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionHistory.feedback_revisions")
        )
        value = data.get("integrity_issues")
        self.integrity_issues = (
            [_unions.integrity_issue(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionHistory.integrity_issues")
        )
        value = data.get("next_cursor")
        self.next_cursor = (
            _models.EvolutionHistoryNextCursor.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "EvolutionHistory.next_cursor")
        )
        value = data.get("records")
        self.records = (
            [_models.EvolutionRecord.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionHistory.records")
        )
        value = data.get("revisions")
        self.revisions = (
            [_models.EvolutionHistoryRevision.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionHistory.revisions")
        )
        return self
