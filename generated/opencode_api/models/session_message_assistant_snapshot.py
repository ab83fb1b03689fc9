from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageAssistantSnapshot(Model):
    _wire: ClassVar = {"end": "end", "files": "files", "start": "start"}

    end: str | None = None
    files: list[str] | None = None
    start: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageAssistantSnapshot")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("end")
        self.end = (
            value if type(value) is str or value is None else mismatch(value, "SessionMessageAssistantSnapshot.end")
        )
        value = data.get("files")
        self.files = (
            [item if type(item) is str else mismatch(item, "SessionMessageAssistantSnapshot.files") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionMessageAssistantSnapshot.files")
        )
        value = data.get("start")
        self.start = (
            value if type(value) is str or value is None else mismatch(value, "SessionMessageAssistantSnapshot.start")
        )
        return self
