from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AttachmentCreateResult(Model):
    _wire: ClassVar = {"filename": "filename", "mime": "mime", "sha": "sha", "size": "size", "url": "url"}

    filename: str
    mime: str
    sha: str
    size: int
    url: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AttachmentCreateResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("filename")
        self.filename = value if type(value) is str else mismatch(value, "AttachmentCreateResult.filename")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "AttachmentCreateResult.mime")
        value = data.get("sha")
        self.sha = value if type(value) is str else mismatch(value, "AttachmentCreateResult.sha")
        value = data.get("size")
        self.size = value if type(value) in NUMBER else mismatch(value, "AttachmentCreateResult.size")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "AttachmentCreateResult.url")
        return self
