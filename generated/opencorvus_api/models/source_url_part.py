from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SourceUrlPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "message_id": "messageID",
        "session_id": "sessionID",
        "source_id": "sourceId",
        "url": "url",
        "author": "author",
        "order_key": "orderKey",
        "provider": "provider",
        "provider_metadata": "providerMetadata",
        "published_at": "publishedAt",
        "snippet": "snippet",
        "title": "title",
    }

    id: str
    type: Literal["source-url"] = "source-url"
    message_id: str
    session_id: str
    source_id: str
    url: str
    author: str | None = None
    order_key: str | None = None
    provider: str | None = None
    provider_metadata: dict[str, Any] | None = None
    published_at: str | None = None
    snippet: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SourceUrlPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SourceUrlPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SourceUrlPart.type")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "SourceUrlPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SourceUrlPart.session_id")
        value = data.get("sourceId")
        self.source_id = value if type(value) is str else mismatch(value, "SourceUrlPart.source_id")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "SourceUrlPart.url")
        value = data.get("author")
        self.author = value if type(value) is str or value is None else mismatch(value, "SourceUrlPart.author")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "SourceUrlPart.order_key")
        value = data.get("provider")
        self.provider = value if type(value) is str or value is None else mismatch(value, "SourceUrlPart.provider")
        value = data.get("providerMetadata")
        self.provider_metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SourceUrlPart.provider_metadata")
        )
        value = data.get("publishedAt")
        self.published_at = (
            value if type(value) is str or value is None else mismatch(value, "SourceUrlPart.published_at")
        )
        value = data.get("snippet")
        self.snippet = value if type(value) is str or value is None else mismatch(value, "SourceUrlPart.snippet")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "SourceUrlPart.title")
        return self
