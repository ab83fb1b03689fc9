from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ZaloPersonalChannelConfig(Model):
    _wire: ClassVar = {"enabled": "enabled", "profile": "profile"}

    enabled: bool | None = None
    profile: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ZaloPersonalChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "ZaloPersonalChannelConfig.enabled")
        )
        value = data.get("profile")
        self.profile = (
            value if type(value) is str or value is None else mismatch(value, "ZaloPersonalChannelConfig.profile")
        )
        return self
