from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TokenUsageInfoCache(Model):
    _wire: ClassVar = {"read": "read", "write": "write"}

    read: float
    write: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TokenUsageInfoCache")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("read")
        self.read = value if type(value) in NUMBER else mismatch(value, "TokenUsageInfoCache.read")
        value = data.get("write")
        self.write = value if type(value) in NUMBER else mismatch(value, "TokenUsageInfoCache.write")
        return self
