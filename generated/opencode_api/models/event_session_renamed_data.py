from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionRenamedData(Model):
    _wire: ClassVar = {"session_id": "sessionID", "title": "title"}

    session_id: str
    title: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionRenamedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionRenamedData.session_id")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "EventSessionRenamedData.title")
        return self
