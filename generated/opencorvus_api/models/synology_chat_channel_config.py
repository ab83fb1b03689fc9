from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SynologyChatChannelConfig(Model):
    _wire: ClassVar = {"enabled": "enabled", "incoming_url": "incomingUrl", "nas_host": "nasHost", "token": "token"}

    enabled: bool | None = None
    incoming_url: str | None = None
    nas_host: str | None = None
    token: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SynologyChatChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "SynologyChatChannelConfig.enabled")
        )
        value = data.get("incomingUrl")
        self.incoming_url = (
            value if type(value) is str or value is None else mismatch(value, "SynologyChatChannelConfig.incoming_url")
        )
        value = data.get("nasHost")
        self.nas_host = (
            value if type(value) is str or value is None else mismatch(value, "SynologyChatChannelConfig.nas_host")
        )
        value = data.get("token")
        self.token = (
            value if type(value) is str or value is None else mismatch(value, "SynologyChatChannelConfig.token")
        )
        return self
