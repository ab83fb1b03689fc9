from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FilePart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "message_id": "messageID",
        "mime": "mime",
        "session_id": "sessionID",
        "url": "url",
        "filename": "filename",
        "order_key": "orderKey",
        "presentation": "presentation",
        "source": "source",
    }

    id: str
    type: Literal["file"] = "file"
    message_id: str
    mime: str
    session_id: str
    url: str
    filename: str | None = None
    order_key: str | None = None
    presentation: Literal["attachment-index"] | None = None
    source: _models.FilePartSource | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FilePart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "FilePart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "FilePart.type")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "FilePart.message_id")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "FilePart.mime")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "FilePart.session_id")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "FilePart.url")
        value = data.get("filename")
        self.filename = value if type(value) is str or value is None else mismatch(value, "FilePart.filename")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "FilePart.order_key")
        value = data.get("presentation")
        self.presentation = (
            cast(Any, value)
            if type(value) is str
            else value
            if value is None
            else mismatch(value, "FilePart.presentation")
        )
        value = data.get("source")
        self.source = (
            _unions.file_part_source(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "FilePart.source")
        )
        return self
