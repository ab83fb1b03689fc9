from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ChannelAttachmentCreateResult(Model):
    _wire: ClassVar = {"id": "id", "expires_at": "expires_at", "filename": "filename", "mime": "mime", "url": "url"}

    id: str
    expires_at: float
    filename: str
    mime: str
    url: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ChannelAttachmentCreateResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ChannelAttachmentCreateResult.id")
        value = data.get("expires_at")
        self.expires_at = (
            value if type(value) in NUMBER else mismatch(value, "ChannelAttachmentCreateResult.expires_at")
        )
        value = data.get("filename")
        self.filename = value if type(value) is str else mismatch(value, "ChannelAttachmentCreateResult.filename")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "ChannelAttachmentCreateResult.mime")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "ChannelAttachmentCreateResult.url")
        return self
