from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpResourceTemplate(Model):
    _wire: ClassVar = {
        "name": "name",
        "server": "server",
        "uri_template": "uriTemplate",
        "description": "description",
        "mime_type": "mimeType",
    }

    name: str
    server: str
    uri_template: str
    description: str | None = None
    mime_type: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpResourceTemplate")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "McpResourceTemplate.name")
        value = data.get("server")
        self.server = value if type(value) is str else mismatch(value, "McpResourceTemplate.server")
        value = data.get("uriTemplate")
        self.uri_template = value if type(value) is str else mismatch(value, "McpResourceTemplate.uri_template")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "McpResourceTemplate.description")
        )
        value = data.get("mimeType")
        self.mime_type = (
            value if type(value) is str or value is None else mismatch(value, "McpResourceTemplate.mime_type")
        )
        return self
