from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigCompaction(Model):
    _wire: ClassVar = {
        "auto": "auto",
        "preserve_recent_tokens": "preserve_recent_tokens",
        "prune": "prune",
        "reserved": "reserved",
        "tail_turns": "tail_turns",
        "threshold": "threshold",
    }

    auto: bool | None = None
    preserve_recent_tokens: int | None = None
    prune: bool | None = None
    reserved: int | None = None
    tail_turns: int | None = None
    threshold: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigCompaction")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("auto")
        self.auto = value if type(value) is bool or value is None else mismatch(value, "ConfigCompaction.auto")
        value = data.get("preserve_recent_tokens")
        self.preserve_recent_tokens = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigCompaction.preserve_recent_tokens")
        )
        value = data.get("prune")
        self.prune = value if type(value) is bool or value is None else mismatch(value, "ConfigCompaction.prune")
        value = data.get("reserved")
        self.reserved = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ConfigCompaction.reserved")
        )
        value = data.get("tail_turns")
        self.tail_turns = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ConfigCompaction.tail_turns")
        )
        value = data.get("threshold")
        self.threshold = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ConfigCompaction.threshold")
        )
        return self
