from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class StructuredOutputPayloadErrorBody(Model):
    _wire: ClassVar = {"data": "data", "name": "name"}

    data: _models.StructuredOutputPayloadErrorData
    name: Literal["StructuredOutputPayloadError"] = "StructuredOutputPayloadError"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "StructuredOutputPayloadErrorBody")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("data")
        self.data = _models.StructuredOutputPayloadErrorData.from_dict(value)
        value = data.get("name")
        self.name = cast(Any, value) if type(value) is str else mismatch(value, "StructuredOutputPayloadErrorBody.name")
        return self
