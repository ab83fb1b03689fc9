from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigModelReasoningSupportedBudget(Model):
    _wire: ClassVar = {"max": "max", "min": "min"}

    max: int | None = None
    min: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigModelReasoningSupportedBudget")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("max")
        self.max = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigModelReasoningSupportedBudget.max")
        )
        value = data.get("min")
        self.min = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigModelReasoningSupportedBudget.min")
        )
        return self
