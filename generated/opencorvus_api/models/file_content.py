from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileContent(Model):
    _wire: ClassVar = {
        "type": "type",
        "content": "content",
        "diff": "diff",
        "encoding": "encoding",
        "mime_type": "mimeType",
        "patch": "patch",
        "revision": "revision",
    }

    type: Literal["text", "binary"] | str
    content: str
    diff: str | None = None
    encoding: Literal["base64"] | None = None
    mime_type: str | None = None
    patch: _models.FileContentPatch | None = None
    revision: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileContent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "FileContent.type")
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "FileContent.content")
        value = data.get("diff")
        self.diff = value if type(value) is str or value is None else mismatch(value, "FileContent.diff")
        value = data.get("encoding")
        self.encoding = (
            cast(Any, value)
            if type(value) is str
            else value
            if value is None
            else mismatch(value, "FileContent.encoding")
        )
        value = data.get("mimeType")
        self.mime_type = value if type(value) is str or value is None else mismatch(value, "FileContent.mime_type")
        value = data.get("patch")
        self.patch = None if value is None else _models.FileContentPatch.from_dict(value)
        value = data.get("revision")
        self.revision = value if type(value) is str or value is None else mismatch(value, "FileContent.revision")
        return self
