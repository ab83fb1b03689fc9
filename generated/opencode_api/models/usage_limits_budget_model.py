from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageLimitsBudgetModel(Model):
    _wire: ClassVar = {"model_id": "modelID", "name": "name", "provider_id": "providerID", "spent": "spent"}

    model_id: str
    name: str
    provider_id: str
    spent: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageLimitsBudgetModel")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("modelID")
        self.model_id = value if type(value) is str else mismatch(value, "UsageLimitsBudgetModel.model_id")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "UsageLimitsBudgetModel.name")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "UsageLimitsBudgetModel.provider_id")
        value = data.get("spent")
        self.spent = (
            value if type(value) in NUMBER or value is None else mismatch(value, "UsageLimitsBudgetModel.spent")
        )
        return self
