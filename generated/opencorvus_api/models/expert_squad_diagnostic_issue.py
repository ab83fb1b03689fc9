from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadDiagnosticIssue(Model):
    _wire: ClassVar = {"issue": "issue", "kind": "kind"}

    issue: _models.ExpertSquadDiagnosticIssueInfo
    kind: Literal["issue"] = "issue"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadDiagnosticIssue")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("issue")
        self.issue = _models.ExpertSquadDiagnosticIssueInfo.from_dict(value)
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadDiagnosticIssue.kind")
        return self
