from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderAccountUsageResponseOk(Model):
    _wire: ClassVar = {"ok": "ok", "usage": "usage"}

    ok: Literal[True]
    usage: _models.ProviderAccountUsage

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderAccountUsageResponseOk")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ok")
        self.ok = cast(Any, value) if type(value) is bool else mismatch(value, "ProviderAccountUsageResponseOk.ok")
        value = data.get("usage")
        self.usage = (
            _unions.provider_account_usage(value)
            if type(value) is dict
            else mismatch(value, "ProviderAccountUsageResponseOk.usage")
        )
        return self
