from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskMessageUserMessage(Model):
    _wire: ClassVar = {"info": "info", "parts": "parts"}

    info: _models.UserMessage
    parts: list[_models.Part]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskMessageUserMessage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("info")
        self.info = _models.UserMessage.from_dict(value)
        value = data.get("parts")
        self.parts = (
            [_unions.part(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskMessageUserMessage.parts")
        )
        return self
