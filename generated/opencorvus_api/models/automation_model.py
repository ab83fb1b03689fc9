from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AutomationModel(Model):
    _wire: ClassVar = {"model_id": "modelID", "provider_id": "providerID"}

    model_id: str
    provider_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AutomationModel")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("modelID")
        self.model_id = value if type(value) is str else mismatch(value, "AutomationModel.model_id")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "AutomationModel.provider_id")
        return self
