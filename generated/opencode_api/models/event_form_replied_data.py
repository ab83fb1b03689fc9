from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventFormRepliedData(Model):
    _wire: ClassVar = {"id": "id", "answer": "answer", "session_id": "sessionID"}

    id: str
    answer: dict[str, str | float | bool | list[str]]
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventFormRepliedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventFormRepliedData.id")
        value = data.get("answer")
        self.answer = (
            {
                key: item
                if type(item) is str or type(item) in NUMBER or type(item) is bool
                else [item_ if type(item_) is str else mismatch(item_, "EventFormRepliedData.answer") for item_ in item]
                if type(item) is list
                else mismatch(item, "EventFormRepliedData.answer")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "EventFormRepliedData.answer")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventFormRepliedData.session_id")
        return self
