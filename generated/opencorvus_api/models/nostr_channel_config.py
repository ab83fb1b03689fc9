from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class NostrChannelConfig(Model):
    _wire: ClassVar = {"enabled": "enabled", "private_key": "privateKey", "relays": "relays"}

    enabled: bool | None = None
    private_key: str | None = None
    relays: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "NostrChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "NostrChannelConfig.enabled")
        value = data.get("privateKey")
        self.private_key = (
            value if type(value) is str or value is None else mismatch(value, "NostrChannelConfig.private_key")
        )
        value = data.get("relays")
        self.relays = value if type(value) is str or value is None else mismatch(value, "NostrChannelConfig.relays")
        return self
