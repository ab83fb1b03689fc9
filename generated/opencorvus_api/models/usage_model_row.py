from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageModelRow(Model):
    _wire: ClassVar = {"model_id": "modelID", "provider_id": "providerID", "share": "share", "summary": "summary"}

    model_id: str
    provider_id: str
    share: float
    summary: _models.UsageSummary

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageModelRow")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("modelID")
        self.model_id = value if type(value) is str else mismatch(value, "UsageModelRow.model_id")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "UsageModelRow.provider_id")
        value = data.get("share")
        self.share = value if type(value) in NUMBER else mismatch(value, "UsageModelRow.share")
        value = data.get("summary")
        self.summary = _models.UsageSummary.from_dict(value)
        return self
