from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SlackChannelConfig(Model):
    _wire: ClassVar = {
        "app_token": "appToken",
        "bot_token": "botToken",
        "enabled": "enabled",
        "signing_secret": "signingSecret",
    }

    app_token: str | None = None
    bot_token: str | None = None
    enabled: bool | None = None
    signing_secret: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SlackChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("appToken")
        self.app_token = (
            value if type(value) is str or value is None else mismatch(value, "SlackChannelConfig.app_token")
        )
        value = data.get("botToken")
        self.bot_token = (
            value if type(value) is str or value is None else mismatch(value, "SlackChannelConfig.bot_token")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "SlackChannelConfig.enabled")
        value = data.get("signingSecret")
        self.signing_secret = (
            value if type(value) is str or value is None else mismatch(value, "SlackChannelConfig.signing_secret")
        )
        return self
