from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorktreeRemoved(Model):
    _wire: ClassVar = {"ok": "ok", "status": "status"}

    ok: Literal[True]
    status: Literal["removed"] = "removed"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorktreeRemoved")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ok")
        self.ok = cast(Any, value) if type(value) is bool else mismatch(value, "WorktreeRemoved.ok")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "WorktreeRemoved.status")
        return self
