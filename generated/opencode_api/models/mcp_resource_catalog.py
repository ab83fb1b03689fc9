from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpResourceCatalog(Model):
    _wire: ClassVar = {"resources": "resources", "templates": "templates"}

    resources: list[_models.McpResource]
    templates: list[_models.McpResourceTemplate]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpResourceCatalog")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("resources")
        self.resources = (
            [_models.McpResource.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "McpResourceCatalog.resources")
        )
        value = data.get("templates")
        self.templates = (
            [_models.McpResourceTemplate.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "McpResourceCatalog.templates")
        )
        return self
