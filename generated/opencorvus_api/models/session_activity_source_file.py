from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionActivitySourceFile(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "order_key": "orderKey",
        "path": "path",
        "source_id": "sourceId",
        "title": "title",
        "range": "range",
    }

    id: str
    type: Literal["source-file"] = "source-file"
    order_key: str
    path: str
    source_id: str
    title: str
    range: _models.SessionActivitySourceFileRange | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionActivitySourceFile")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionActivitySourceFile.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionActivitySourceFile.type")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "SessionActivitySourceFile.order_key")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "SessionActivitySourceFile.path")
        value = data.get("sourceId")
        self.source_id = value if type(value) is str else mismatch(value, "SessionActivitySourceFile.source_id")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "SessionActivitySourceFile.title")
        value = data.get("range")
        self.range = None if value is None else _models.SessionActivitySourceFileRange.from_dict(value)
        return self
