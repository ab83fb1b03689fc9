from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SourceDocumentPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "media_type": "mediaType",
        "message_id": "messageID",
        "session_id": "sessionID",
        "source_id": "sourceId",
        "title": "title",
        "filename": "filename",
        "order_key": "orderKey",
        "provider": "provider",
        "provider_metadata": "providerMetadata",
    }

    id: str
    type: Literal["source-document"] = "source-document"
    media_type: str
    message_id: str
    session_id: str
    source_id: str
    title: str
    filename: str | None = None
    order_key: str | None = None
    provider: str | None = None
    provider_metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SourceDocumentPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SourceDocumentPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SourceDocumentPart.type")
        value = data.get("mediaType")
        self.media_type = value if type(value) is str else mismatch(value, "SourceDocumentPart.media_type")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "SourceDocumentPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SourceDocumentPart.session_id")
        value = data.get("sourceId")
        self.source_id = value if type(value) is str else mismatch(value, "SourceDocumentPart.source_id")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "SourceDocumentPart.title")
        value = data.get("filename")
        self.filename = value if type(value) is str or value is None else mismatch(value, "SourceDocumentPart.filename")
        value = data.get("orderKey")
        self.order_key = (
            value if type(value) is str or value is None else mismatch(value, "SourceDocumentPart.order_key")
        )
        value = data.get("provider")
        self.provider = value if type(value) is str or value is None else mismatch(value, "SourceDocumentPart.provider")
        value = data.get("providerMetadata")
        self.provider_metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SourceDocumentPart.provider_metadata")
        )
        return self
