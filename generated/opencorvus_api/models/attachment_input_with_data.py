from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AttachmentInputWithData(Model):
    _wire: ClassVar = {"data": "data", "mime": "mime", "filename": "filename"}

    data: str
    mime: str
    filename: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AttachmentInputWithData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("data")
        self.data = value if type(value) is str else mismatch(value, "AttachmentInputWithData.data")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "AttachmentInputWithData.mime")
        value = data.get("filename")
        self.filename = (
            value if type(value) is str or value is None else mismatch(value, "AttachmentInputWithData.filename")
        )
        return self
