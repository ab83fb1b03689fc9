from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMcpBrowserOpenFailedProperties(Model):
    _wire: ClassVar = {"mcp_name": "mcpName", "url": "url"}

    mcp_name: str
    url: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMcpBrowserOpenFailedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("mcpName")
        self.mcp_name = value if type(value) is str else mismatch(value, "EventMcpBrowserOpenFailedProperties.mcp_name")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "EventMcpBrowserOpenFailedProperties.url")
        return self
