from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SignalChannelConfig(Model):
    _wire: ClassVar = {"account": "account", "enabled": "enabled", "service": "service"}

    account: str | None = None
    enabled: bool | None = None
    service: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SignalChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("account")
        self.account = value if type(value) is str or value is None else mismatch(value, "SignalChannelConfig.account")
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "SignalChannelConfig.enabled")
        value = data.get("service")
        self.service = value if type(value) is str or value is None else mismatch(value, "SignalChannelConfig.service")
        return self
