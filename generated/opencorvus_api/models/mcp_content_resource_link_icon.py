from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpContentResourceLinkIcon(Model):
    _wire: ClassVar = {"src": "src", "mime_type": "mimeType", "sizes": "sizes", "theme": "theme"}

    src: str
    mime_type: str | None = None
    sizes: list[str] | None = None
    theme: Literal["light", "dark"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpContentResourceLinkIcon")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("src")
        self.src = value if type(value) is str else mismatch(value, "McpContentResourceLinkIcon.src")
        value = data.get("mimeType")
        self.mime_type = (
            value if type(value) is str or value is None else mismatch(value, "McpContentResourceLinkIcon.mime_type")
        )
        value = data.get("sizes")
        self.sizes = (
            [item if type(item) is str else mismatch(item, "McpContentResourceLinkIcon.sizes") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "McpContentResourceLinkIcon.sizes")
        )
        value = data.get("theme")
        self.theme = (
            value if type(value) is str or value is None else mismatch(value, "McpContentResourceLinkIcon.theme")
        )
        return self
