from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpConfigNotEnabled(Model):
    _wire: ClassVar = {"enabled": "enabled"}

    enabled: Literal[False]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpConfigNotEnabled")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("enabled")
        self.enabled = cast(Any, value) if type(value) is bool else mismatch(value, "McpConfigNotEnabled.enabled")
        return self
