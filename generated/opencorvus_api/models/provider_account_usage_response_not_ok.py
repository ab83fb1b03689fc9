from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderAccountUsageResponseNotOk(Model):
    _wire: ClassVar = {"error": "error", "ok": "ok"}

    error: _models.ProviderAccountUsageResponseNotOkError
    ok: Literal[False]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderAccountUsageResponseNotOk")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("error")
        self.error = _models.ProviderAccountUsageResponseNotOkError.from_dict(value)
        value = data.get("ok")
        self.ok = cast(Any, value) if type(value) is bool else mismatch(value, "ProviderAccountUsageResponseNotOk.ok")
        return self
