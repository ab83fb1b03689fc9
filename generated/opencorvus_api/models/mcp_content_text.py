from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpContentText(Model):
    _wire: ClassVar = {"type": "type", "text": "text", "meta": "_meta", "annotations": "annotations"}

    type: Literal["text"] = "text"
    text: str
    meta: dict[str, Any] | None = None
    annotations: _models.McpContentTextAnnotations | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpContentText")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "McpContentText.type")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "McpContentText.text")
        value = data.get("_meta")
        self.meta = value if type(value) is dict or value is None else mismatch(value, "McpContentText.meta")
        value = data.get("annotations")
        self.annotations = None if value is None else _models.McpContentTextAnnotations.from_dict(value)
        return self
