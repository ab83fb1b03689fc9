from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadDiagnosticWarningInfo(Model):
    _wire: ClassVar = {
        "code": "code",
        "effective": "effective",
        "logical_id": "logical_id",
        "severity": "severity",
        "shadowed": "shadowed",
    }

    code: Literal["project_overrides_global"] = "project_overrides_global"
    effective: _models.ExpertSquadDiagnosticWarningInfoEffective
    logical_id: str
    severity: Literal["warning"] = "warning"
    shadowed: _models.ExpertSquadDiagnosticWarningInfoEffective

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadDiagnosticWarningInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadDiagnosticWarningInfo.code")
        value = data.get("effective")
        self.effective = _models.ExpertSquadDiagnosticWarningInfoEffective.from_dict(value)
        value = data.get("logical_id")
        self.logical_id = (
            value if type(value) is str else mismatch(value, "ExpertSquadDiagnosticWarningInfo.logical_id")
        )
        value = data.get("severity")
        self.severity = (
            cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadDiagnosticWarningInfo.severity")
        )
        value = data.get("shadowed")
        self.shadowed = _models.ExpertSquadDiagnosticWarningInfoEffective.from_dict(value)
        return self
