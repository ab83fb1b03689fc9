from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionActivitySourceUrl(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "order_key": "orderKey",
        "source_id": "sourceId",
        "url": "url",
        "title": "title",
    }

    id: str
    type: Literal["source-url"] = "source-url"
    order_key: str
    source_id: str
    url: str
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionActivitySourceUrl")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionActivitySourceUrl.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionActivitySourceUrl.type")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "SessionActivitySourceUrl.order_key")
        value = data.get("sourceId")
        self.source_id = value if type(value) is str else mismatch(value, "SessionActivitySourceUrl.source_id")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "SessionActivitySourceUrl.url")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "SessionActivitySourceUrl.title")
        return self
