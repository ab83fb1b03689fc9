from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStatsToolsNone(Model):
    _wire: ClassVar = {"mode": "mode"}

    mode: Literal["none"] = "none"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStatsToolsNone")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("mode")
        self.mode = cast(Any, value) if type(value) is str else mismatch(value, "SessionStatsToolsNone.mode")
        return self
