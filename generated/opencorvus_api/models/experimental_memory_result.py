from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExperimentalMemoryResult(Model):
    _wire: ClassVar = {
        "content": "content",
        "filename": "filename",
        "source_message_id": "sourceMessageID",
        "time_created": "timeCreated",
        "time_updated": "timeUpdated",
    }
    _required: ClassVar = (
        "source_message_id",
        "time_created",
        "time_updated",
    )

    content: str
    filename: Literal["MEMORY.MD"] = "MEMORY.MD"
    source_message_id: str | None
    time_created: float | None
    time_updated: float | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExperimentalMemoryResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "ExperimentalMemoryResult.content")
        value = data.get("filename")
        self.filename = cast(Any, value) if type(value) is str else mismatch(value, "ExperimentalMemoryResult.filename")
        value = data.get("sourceMessageID")
        self.source_message_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExperimentalMemoryResult.source_message_id")
        )
        value = data.get("timeCreated")
        self.time_created = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ExperimentalMemoryResult.time_created")
        )
        value = data.get("timeUpdated")
        self.time_updated = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ExperimentalMemoryResult.time_updated")
        )
        return self
