from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1ResourceMetadata(Model):
    _wire: ClassVar = {
        "csp": "csp",
        "domain": "domain",
        "permissions": "permissions",
        "prefers_border": "prefersBorder",
    }

    csp: _models.McpApp1ResourceMetadataCsp | None = None
    domain: str | None = None
    permissions: _models.McpApp1ResourceMetadataPermissions | None = None
    prefers_border: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1ResourceMetadata")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("csp")
        self.csp = None if value is None else _models.McpApp1ResourceMetadataCsp.from_dict(value)
        value = data.get("domain")
        self.domain = (
            value if type(value) is str or value is None else mismatch(value, "McpApp1ResourceMetadata.domain")
        )
        value = data.get("permissions")
        self.permissions = None if value is None else _models.McpApp1ResourceMetadataPermissions.from_dict(value)
        value = data.get("prefersBorder")
        self.prefers_border = (
            value if type(value) is bool or value is None else mismatch(value, "McpApp1ResourceMetadata.prefers_border")
        )
        return self
