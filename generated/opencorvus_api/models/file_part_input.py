from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FilePartInput(Model):
    _wire: ClassVar = {
        "type": "type",
        "mime": "mime",
        "url": "url",
        "id": "id",
        "filename": "filename",
        "order_key": "orderKey",
        "presentation": "presentation",
        "source": "source",
    }

    type: Literal["file"] = "file"
    mime: str
    url: str
    id: str | None = None
    filename: str | None = None
    order_key: str | None = None
    presentation: Literal["attachment-index"] | None = None
    source: _models.FilePartSource | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FilePartInput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "FilePartInput.type")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "FilePartInput.mime")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "FilePartInput.url")
        value = data.get("id")
        self.id = value if type(value) is str or value is None else mismatch(value, "FilePartInput.id")
        value = data.get("filename")
        self.filename = value if type(value) is str or value is None else mismatch(value, "FilePartInput.filename")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "FilePartInput.order_key")
        value = data.get("presentation")
        self.presentation = (
            cast(Any, value)
            if type(value) is str
            else value
            if value is None
            else mismatch(value, "FilePartInput.presentation")
        )
        value = data.get("source")
        self.source = (
            _unions.file_part_source(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "FilePartInput.source")
        )
        return self
