from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1(Model):
    _wire: ClassVar = {
        "renderer": "renderer",
        "resource": "resource",
        "schema_version": "schemaVersion",
        "server": "server",
        "title": "title",
        "tool": "tool",
        "presentation": "presentation",
    }

    renderer: Literal["mcp-app@1"] = "mcp-app@1"
    resource: _models.McpApp1Resource
    schema_version: Literal["1"] = "1"
    server: _models.McpApp1Server
    title: str
    tool: _models.McpApp1Tool
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("renderer")
        self.renderer = cast(Any, value) if type(value) is str else mismatch(value, "McpApp1.renderer")
        value = data.get("resource")
        self.resource = _models.McpApp1Resource.from_dict(value)
        value = data.get("schemaVersion")
        self.schema_version = cast(Any, value) if type(value) is str else mismatch(value, "McpApp1.schema_version")
        value = data.get("server")
        self.server = _models.McpApp1Server.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "McpApp1.title")
        value = data.get("tool")
        self.tool = _models.McpApp1Tool.from_dict(value)
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
