from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1Tool(Model):
    _wire: ClassVar = {"definition": "definition", "lifecycle": "lifecycle", "name": "name"}

    definition: dict[str, Any]
    lifecycle: _models.McpApp1ToolLifecycle
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1Tool")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("definition")
        self.definition = value if type(value) is dict else mismatch(value, "McpApp1Tool.definition")
        value = data.get("lifecycle")
        self.lifecycle = (
            _unions.mcp_app1_tool_lifecycle(value) if type(value) is dict else mismatch(value, "McpApp1Tool.lifecycle")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "McpApp1Tool.name")
        return self
