from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AgentTools(Model):
    _wire: ClassVar = {"global_": "global", "private": "private"}

    global_: list[str] | None = None
    private: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AgentTools")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("global")
        self.global_ = (
            [item if type(item) is str else mismatch(item, "AgentTools.global_") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AgentTools.global_")
        )
        value = data.get("private")
        self.private = (
            [item if type(item) is str else mismatch(item, "AgentTools.private") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AgentTools.private")
        )
        return self
