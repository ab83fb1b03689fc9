from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IRCChannelConfig(Model):
    _wire: ClassVar = {
        "channels": "channels",
        "enabled": "enabled",
        "host": "host",
        "nick": "nick",
        "password": "password",
        "port": "port",
        "tls": "tls",
    }

    channels: str | None = None
    enabled: bool | None = None
    host: str | None = None
    nick: str | None = None
    password: str | None = None
    port: str | None = None
    tls: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IRCChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("channels")
        self.channels = value if type(value) is str or value is None else mismatch(value, "IRCChannelConfig.channels")
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "IRCChannelConfig.enabled")
        value = data.get("host")
        self.host = value if type(value) is str or value is None else mismatch(value, "IRCChannelConfig.host")
        value = data.get("nick")
        self.nick = value if type(value) is str or value is None else mismatch(value, "IRCChannelConfig.nick")
        value = data.get("password")
        self.password = value if type(value) is str or value is None else mismatch(value, "IRCChannelConfig.password")
        value = data.get("port")
        self.port = value if type(value) is str or value is None else mismatch(value, "IRCChannelConfig.port")
        value = data.get("tls")
        self.tls = value if type(value) is bool or value is None else mismatch(value, "IRCChannelConfig.tls")
        return self
