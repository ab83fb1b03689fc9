from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CodingCliOpenResponse(Model):
    _wire: ClassVar = {"ok": "ok"}

    ok: bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CodingCliOpenResponse")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ok")
        self.ok = value if type(value) is bool else mismatch(value, "CodingCliOpenResponse.ok")
        return self
