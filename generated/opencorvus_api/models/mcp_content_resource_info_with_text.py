from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpContentResourceInfoWithText(Model):
    _wire: ClassVar = {"text": "text", "uri": "uri", "meta": "_meta", "mime_type": "mimeType"}

    text: str
    uri: str
    meta: dict[str, Any] | None = None
    mime_type: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpContentResourceInfoWithText")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "McpContentResourceInfoWithText.text")
        value = data.get("uri")
        self.uri = value if type(value) is str else mismatch(value, "McpContentResourceInfoWithText.uri")
        value = data.get("_meta")
        self.meta = (
            value if type(value) is dict or value is None else mismatch(value, "McpContentResourceInfoWithText.meta")
        )
        value = data.get("mimeType")
        self.mime_type = (
            value
            if type(value) is str or value is None
            else mismatch(value, "McpContentResourceInfoWithText.mime_type")
        )
        return self
