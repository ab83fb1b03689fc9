from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1Resource(Model):
    _wire: ClassVar = {"html": "html", "metadata": "metadata", "mime_type": "mimeType", "sha": "sha", "uri": "uri"}

    html: str
    metadata: _models.McpApp1ResourceMetadata
    mime_type: Literal["text/html;profile=mcp-app"] = "text/html;profile=mcp-app"
    sha: str
    uri: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1Resource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("html")
        self.html = value if type(value) is str else mismatch(value, "McpApp1Resource.html")
        value = data.get("metadata")
        self.metadata = _models.McpApp1ResourceMetadata.from_dict(value)
        value = data.get("mimeType")
        self.mime_type = cast(Any, value) if type(value) is str else mismatch(value, "McpApp1Resource.mime_type")
        value = data.get("sha")
        self.sha = value if type(value) is str else mismatch(value, "McpApp1Resource.sha")
        value = data.get("uri")
        self.uri = value if type(value) is str else mismatch(value, "McpApp1Resource.uri")
        return self
