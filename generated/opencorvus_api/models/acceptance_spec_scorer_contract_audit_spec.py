from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpecScorerContractAuditSpec(Model):
    _wire: ClassVar = {"contract_ids": "contract_ids", "kind": "kind"}

    contract_ids: list[str]
    kind: Literal["contract_graph"] = "contract_graph"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpecScorerContractAuditSpec")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("contract_ids")
        self.contract_ids = (
            [
                item if type(item) is str else mismatch(item, "AcceptanceSpecScorerContractAuditSpec.contract_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "AcceptanceSpecScorerContractAuditSpec.contract_ids")
        )
        value = data.get("kind")
        self.kind = (
            cast(Any, value) if type(value) is str else mismatch(value, "AcceptanceSpecScorerContractAuditSpec.kind")
        )
        return self
