from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMessageMovedProperties(Model):
    _wire: ClassVar = {"info": "info", "parts": "parts", "source_session_id": "sourceSessionID"}

    info: _models.Message
    parts: list[_models.Part]
    source_session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMessageMovedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("info")
        self.info = (
            _unions.message(value) if type(value) is dict else mismatch(value, "EventMessageMovedProperties.info")
        )
        value = data.get("parts")
        self.parts = (
            [_unions.part(item) for item in value]
            if type(value) is list
            else mismatch(value, "EventMessageMovedProperties.parts")
        )
        value = data.get("sourceSessionID")
        self.source_session_id = (
            value if type(value) is str else mismatch(value, "EventMessageMovedProperties.source_session_id")
        )
        return self
