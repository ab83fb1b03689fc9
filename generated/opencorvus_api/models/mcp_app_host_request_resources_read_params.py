from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpAppHostRequestResourcesReadParams(Model):
    _wire: ClassVar = {"uri": "uri", "meta": "_meta"}

    uri: str
    meta: _models.McpRequestMeta | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpAppHostRequestResourcesReadParams")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("uri")
        self.uri = value if type(value) is str else mismatch(value, "McpAppHostRequestResourcesReadParams.uri")
        value = data.get("_meta")
        self.meta = None if value is None else _models.McpRequestMeta.from_dict(value)
        return self
