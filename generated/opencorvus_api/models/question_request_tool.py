from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class QuestionRequestTool(Model):
    _wire: ClassVar = {"call_id": "callID", "message_id": "messageID"}

    call_id: str
    message_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "QuestionRequestTool")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("callID")
        self.call_id = value if type(value) is str else mismatch(value, "QuestionRequestTool.call_id")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "QuestionRequestTool.message_id")
        return self
