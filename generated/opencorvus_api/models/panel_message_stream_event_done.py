from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PanelMessageStreamEventDone(Model):
    _wire: ClassVar = {"type": "type", "result": "result"}

    type: Literal["done"] = "done"
    result: _models.PanelReply

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PanelMessageStreamEventDone")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "PanelMessageStreamEventDone.type")
        value = data.get("result")
        self.result = _models.PanelReply.from_dict(value)
        return self
