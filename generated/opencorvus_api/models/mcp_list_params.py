from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpListParams(Model):
    _wire: ClassVar = {"meta": "_meta", "cursor": "cursor"}

    meta: _models.McpRequestMeta | None = None
    cursor: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpListParams")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("_meta")
        self.meta = None if value is None else _models.McpRequestMeta.from_dict(value)
        value = data.get("cursor")
        self.cursor = value if type(value) is str or value is None else mismatch(value, "McpListParams.cursor")
        return self
