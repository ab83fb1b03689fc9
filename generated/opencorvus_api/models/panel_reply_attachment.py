from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PanelReplyAttachment(Model):
    _wire: ClassVar = {"mime": "mime", "url": "url", "filename": "filename"}

    mime: str
    url: str
    filename: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PanelReplyAttachment")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "PanelReplyAttachment.mime")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "PanelReplyAttachment.url")
        value = data.get("filename")
        self.filename = (
            value if type(value) is str or value is None else mismatch(value, "PanelReplyAttachment.filename")
        )
        return self
