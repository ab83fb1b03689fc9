from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpAuthRemoveResult(Model):
    _wire: ClassVar = {"success": "success"}

    success: Literal[True]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpAuthRemoveResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("success")
        self.success = cast(Any, value) if type(value) is bool else mismatch(value, "McpAuthRemoveResult.success")
        return self
