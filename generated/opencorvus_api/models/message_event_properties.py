from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MessageEventProperties(Model):
    _wire: ClassVar = {"info": "info"}

    info: _models.Message

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MessageEventProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("info")
        self.info = _unions.message(value) if type(value) is dict else mismatch(value, "MessageEventProperties.info")
        return self
