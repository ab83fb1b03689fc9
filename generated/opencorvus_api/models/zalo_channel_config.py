from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ZaloChannelConfig(Model):
    _wire: ClassVar = {
        "bot_token": "botToken",
        "enabled": "enabled",
        "webhook_secret": "webhookSecret",
        "webhook_url": "webhookUrl",
    }

    bot_token: str | None = None
    enabled: bool | None = None
    webhook_secret: str | None = None
    webhook_url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ZaloChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("botToken")
        self.bot_token = (
            value if type(value) is str or value is None else mismatch(value, "ZaloChannelConfig.bot_token")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "ZaloChannelConfig.enabled")
        value = data.get("webhookSecret")
        self.webhook_secret = (
            value if type(value) is str or value is None else mismatch(value, "ZaloChannelConfig.webhook_secret")
        )
        value = data.get("webhookUrl")
        self.webhook_url = (
            value if type(value) is str or value is None else mismatch(value, "ZaloChannelConfig.webhook_url")
        )
        return self
