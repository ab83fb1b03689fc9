from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadDiagnosticWarning(Model):
    _wire: ClassVar = {"kind": "kind", "warning": "warning"}

    kind: Literal["warning"] = "warning"
    warning: _models.ExpertSquadDiagnosticWarningInfo

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadDiagnosticWarning")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadDiagnosticWarning.kind")
        value = data.get("warning")
        self.warning = _models.ExpertSquadDiagnosticWarningInfo.from_dict(value)
        return self
