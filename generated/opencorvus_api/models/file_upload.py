from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileUpload(Model):
    _wire: ClassVar = {"content_base64": "contentBase64", "name": "name", "mime_type": "mimeType"}

    content_base64: str
    name: str
    mime_type: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileUpload")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("contentBase64")
        self.content_base64 = value if type(value) is str else mismatch(value, "FileUpload.content_base64")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "FileUpload.name")
        value = data.get("mimeType")
        self.mime_type = value if type(value) is str or value is None else mismatch(value, "FileUpload.mime_type")
        return self
