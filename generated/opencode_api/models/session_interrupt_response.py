from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionInterruptResponse(Model):
    _wire: ClassVar = {"interrupted": "interrupted"}

    interrupted: bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionInterruptResponse")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("interrupted")
        self.interrupted = value if type(value) is bool else mismatch(value, "SessionInterruptResponse.interrupted")
        return self
