from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpContentAudio(Model):
    _wire: ClassVar = {
        "type": "type",
        "data": "data",
        "mime_type": "mimeType",
        "meta": "_meta",
        "annotations": "annotations",
    }

    type: Literal["audio"] = "audio"
    data: str
    mime_type: str
    meta: dict[str, Any] | None = None
    annotations: _models.McpContentTextAnnotations | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpContentAudio")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "McpContentAudio.type")
        value = data.get("data")
        self.data = value if type(value) is str else mismatch(value, "McpContentAudio.data")
        value = data.get("mimeType")
        self.mime_type = value if type(value) is str else mismatch(value, "McpContentAudio.mime_type")
        value = data.get("_meta")
        self.meta = value if type(value) is dict or value is None else mismatch(value, "McpContentAudio.meta")
        value = data.get("annotations")
        self.annotations = None if value is None else _models.McpContentTextAnnotations.from_dict(value)
        return self
