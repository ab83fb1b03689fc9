from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpContentResource(Model):
    _wire: ClassVar = {"type": "type", "resource": "resource", "meta": "_meta", "annotations": "annotations"}

    type: Literal["resource"] = "resource"
    resource: _models.McpContentResourceInfo
    meta: dict[str, Any] | None = None
    annotations: _models.McpContentTextAnnotations | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpContentResource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "McpContentResource.type")
        value = data.get("resource")
        self.resource = (
            _unions.mcp_content_resource_info(value)
            if type(value) is dict
            else mismatch(value, "McpContentResource.resource")
        )
        value = data.get("_meta")
        self.meta = value if type(value) is dict or value is None else mismatch(value, "McpContentResource.meta")
        value = data.get("annotations")
        self.annotations = None if value is None else _models.McpContentTextAnnotations.from_dict(value)
        return self
