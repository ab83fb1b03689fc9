from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionActivitySourceDocument(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "media_type": "mediaType",
        "order_key": "orderKey",
        "source_id": "sourceId",
        "title": "title",
        "filename": "filename",
    }

    id: str
    type: Literal["source-document"] = "source-document"
    media_type: str
    order_key: str
    source_id: str
    title: str
    filename: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionActivitySourceDocument")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionActivitySourceDocument.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionActivitySourceDocument.type")
        value = data.get("mediaType")
        self.media_type = value if type(value) is str else mismatch(value, "SessionActivitySourceDocument.media_type")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "SessionActivitySourceDocument.order_key")
        value = data.get("sourceId")
        self.source_id = value if type(value) is str else mismatch(value, "SessionActivitySourceDocument.source_id")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "SessionActivitySourceDocument.title")
        value = data.get("filename")
        self.filename = (
            value if type(value) is str or value is None else mismatch(value, "SessionActivitySourceDocument.filename")
        )
        return self
