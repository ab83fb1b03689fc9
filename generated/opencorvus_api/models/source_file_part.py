from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SourceFilePart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "message_id": "messageID",
        "path": "path",
        "session_id": "sessionID",
        "source_id": "sourceId",
        "title": "title",
        "order_key": "orderKey",
        "provider": "provider",
        "provider_metadata": "providerMetadata",
        "range": "range",
        "symbol": "symbol",
    }

    id: str
    type: Literal["source-file"] = "source-file"
    message_id: str
    path: str
    session_id: str
    source_id: str
    title: str
    order_key: str | None = None
    provider: str | None = None
    provider_metadata: dict[str, Any] | None = None
    range: _models.SourceFileRange | None = None
    symbol: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SourceFilePart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SourceFilePart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SourceFilePart.type")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "SourceFilePart.message_id")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "SourceFilePart.path")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SourceFilePart.session_id")
        value = data.get("sourceId")
        self.source_id = value if type(value) is str else mismatch(value, "SourceFilePart.source_id")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "SourceFilePart.title")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "SourceFilePart.order_key")
        value = data.get("provider")
        self.provider = value if type(value) is str or value is None else mismatch(value, "SourceFilePart.provider")
        value = data.get("providerMetadata")
        self.provider_metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SourceFilePart.provider_metadata")
        )
        value = data.get("range")
        self.range = None if value is None else _models.SourceFileRange.from_dict(value)
        value = data.get("symbol")
        self.symbol = value if type(value) is str or value is None else mismatch(value, "SourceFilePart.symbol")
        return self
