from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TlonChannelConfig(Model):
    _wire: ClassVar = {
        "code": "code",
        "default_authorized_ships": "defaultAuthorizedShips",
        "dm_allowlist": "dmAllowlist",
        "enabled": "enabled",
        "group_channels": "groupChannels",
        "ship": "ship",
        "url": "url",
    }

    code: str | None = None
    default_authorized_ships: str | None = None
    dm_allowlist: str | None = None
    enabled: bool | None = None
    group_channels: str | None = None
    ship: str | None = None
    url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TlonChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = value if type(value) is str or value is None else mismatch(value, "TlonChannelConfig.code")
        value = data.get("defaultAuthorizedShips")
        self.default_authorized_ships = (
            value
            if type(value) is str or value is None
            else mismatch(value, "TlonChannelConfig.default_authorized_ships")
        )
        value = data.get("dmAllowlist")
        self.dm_allowlist = (
            value if type(value) is str or value is None else mismatch(value, "TlonChannelConfig.dm_allowlist")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "TlonChannelConfig.enabled")
        value = data.get("groupChannels")
        self.group_channels = (
            value if type(value) is str or value is None else mismatch(value, "TlonChannelConfig.group_channels")
        )
        value = data.get("ship")
        self.ship = value if type(value) is str or value is None else mismatch(value, "TlonChannelConfig.ship")
        value = data.get("url")
        self.url = value if type(value) is str or value is None else mismatch(value, "TlonChannelConfig.url")
        return self
