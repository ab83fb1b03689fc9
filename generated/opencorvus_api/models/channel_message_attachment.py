from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ChannelMessageAttachment(Model):
    _wire: ClassVar = {"filename": "filename", "mime": "mime", "data": "data", "url": "url"}

    filename: str
    mime: str
    data: str | None = None
    url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ChannelMessageAttachment")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("filename")
        self.filename = value if type(value) is str else mismatch(value, "ChannelMessageAttachment.filename")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "ChannelMessageAttachment.mime")
        value = data.get("data")
        self.data = value if type(value) is str or value is None else mismatch(value, "ChannelMessageAttachment.data")
        value = data.get("url")
        self.url = value if type(value) is str or value is None else mismatch(value, "ChannelMessageAttachment.url")
        return self
