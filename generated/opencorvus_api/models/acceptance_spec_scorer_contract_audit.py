from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpecScorerContractAudit(Model):
    _wire: ClassVar = {"type": "type", "expect": "expect", "name": "name", "spec": "spec"}

    type: Literal["contract_audit"] = "contract_audit"
    expect: _models.AcceptanceSpecScorerContractAuditExpect
    name: str
    spec: _models.AcceptanceSpecScorerContractAuditSpec

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpecScorerContractAudit")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = (
            cast(Any, value) if type(value) is str else mismatch(value, "AcceptanceSpecScorerContractAudit.type")
        )
        value = data.get("expect")
        self.expect = _models.AcceptanceSpecScorerContractAuditExpect.from_dict(value)
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "AcceptanceSpecScorerContractAudit.name")
        value = data.get("spec")
        self.spec = _models.AcceptanceSpecScorerContractAuditSpec.from_dict(value)
        return self
