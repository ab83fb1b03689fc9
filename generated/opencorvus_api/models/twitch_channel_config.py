from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TwitchChannelConfig(Model):
    _wire: ClassVar = {
        "access_token": "accessToken",
        "allow_from": "allowFrom",
        "channel": "channel",
        "client_id": "clientId",
        "enabled": "enabled",
        "require_mention": "requireMention",
        "username": "username",
    }

    access_token: str | None = None
    allow_from: str | None = None
    channel: str | None = None
    client_id: str | None = None
    enabled: bool | None = None
    require_mention: bool | None = None
    username: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TwitchChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("accessToken")
        self.access_token = (
            value if type(value) is str or value is None else mismatch(value, "TwitchChannelConfig.access_token")
        )
        value = data.get("allowFrom")
        self.allow_from = (
            value if type(value) is str or value is None else mismatch(value, "TwitchChannelConfig.allow_from")
        )
        value = data.get("channel")
        self.channel = value if type(value) is str or value is None else mismatch(value, "TwitchChannelConfig.channel")
        value = data.get("clientId")
        self.client_id = (
            value if type(value) is str or value is None else mismatch(value, "TwitchChannelConfig.client_id")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "TwitchChannelConfig.enabled")
        value = data.get("requireMention")
        self.require_mention = (
            value if type(value) is bool or value is None else mismatch(value, "TwitchChannelConfig.require_mention")
        )
        value = data.get("username")
        self.username = (
            value if type(value) is str or value is None else mismatch(value, "TwitchChannelConfig.username")
        )
        return self
