from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CreateQuickNoteResponseData(Model):
    _wire: ClassVar = {"note_id": "note_id", "summary": "summary"}

    note_id: str
    summary: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CreateQuickNoteResponseData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("note_id")
        self.note_id = value if type(value) is str else mismatch(value, "CreateQuickNoteResponseData.note_id")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "CreateQuickNoteResponseData.summary")
        return self
