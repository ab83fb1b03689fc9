from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CreateQuickNoteResponse(Model):
    _wire: ClassVar = {"code": "code", "data": "data"}

    code: float
    data: _models.CreateQuickNoteResponseData

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CreateQuickNoteResponse")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = value if type(value) in NUMBER else mismatch(value, "CreateQuickNoteResponse.code")
        value = data.get("data")
        self.data = _models.CreateQuickNoteResponseData.from_dict(value)
        return self
