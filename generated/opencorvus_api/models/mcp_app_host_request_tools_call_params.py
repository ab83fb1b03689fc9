from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpAppHostRequestToolsCallParams(Model):
    _wire: ClassVar = {"name": "name", "meta": "_meta", "arguments": "arguments", "task": "task"}

    name: str
    meta: _models.McpRequestMeta | None = None
    arguments: dict[str, Any] | None = None
    task: _models.McpAppHostRequestToolsCallParamsTask | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpAppHostRequestToolsCallParams")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "McpAppHostRequestToolsCallParams.name")
        value = data.get("_meta")
        self.meta = None if value is None else _models.McpRequestMeta.from_dict(value)
        value = data.get("arguments")
        self.arguments = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "McpAppHostRequestToolsCallParams.arguments")
        )
        value = data.get("task")
        self.task = None if value is None else _models.McpAppHostRequestToolsCallParamsTask.from_dict(value)
        return self
