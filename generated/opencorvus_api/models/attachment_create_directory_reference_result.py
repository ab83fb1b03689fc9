from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AttachmentCreateDirectoryReferenceResult(Model):
    _wire: ClassVar = {
        "filename": "filename",
        "kind": "kind",
        "mime": "mime",
        "path": "path",
        "sha": "sha",
        "size": "size",
        "url": "url",
    }

    filename: str
    kind: Literal["folder"] = "folder"
    mime: str
    path: str
    sha: str
    size: int
    url: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AttachmentCreateDirectoryReferenceResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("filename")
        self.filename = (
            value if type(value) is str else mismatch(value, "AttachmentCreateDirectoryReferenceResult.filename")
        )
        value = data.get("kind")
        self.kind = (
            cast(Any, value) if type(value) is str else mismatch(value, "AttachmentCreateDirectoryReferenceResult.kind")
        )
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "AttachmentCreateDirectoryReferenceResult.mime")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "AttachmentCreateDirectoryReferenceResult.path")
        value = data.get("sha")
        self.sha = value if type(value) is str else mismatch(value, "AttachmentCreateDirectoryReferenceResult.sha")
        value = data.get("size")
        self.size = value if type(value) in NUMBER else mismatch(value, "AttachmentCreateDirectoryReferenceResult.size")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "AttachmentCreateDirectoryReferenceResult.url")
        return self
