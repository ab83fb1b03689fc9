from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class NextcloudTalkChannelConfig(Model):
    _wire: ClassVar = {
        "base_url": "baseUrl",
        "bot_secret": "botSecret",
        "enabled": "enabled",
        "webhook_host": "webhookHost",
        "webhook_path": "webhookPath",
        "webhook_port": "webhookPort",
        "webhook_public_url": "webhookPublicUrl",
    }

    base_url: str | None = None
    bot_secret: str | None = None
    enabled: bool | None = None
    webhook_host: str | None = None
    webhook_path: str | None = None
    webhook_port: str | None = None
    webhook_public_url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "NextcloudTalkChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("baseUrl")
        self.base_url = (
            value if type(value) is str or value is None else mismatch(value, "NextcloudTalkChannelConfig.base_url")
        )
        value = data.get("botSecret")
        self.bot_secret = (
            value if type(value) is str or value is None else mismatch(value, "NextcloudTalkChannelConfig.bot_secret")
        )
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "NextcloudTalkChannelConfig.enabled")
        )
        value = data.get("webhookHost")
        self.webhook_host = (
            value if type(value) is str or value is None else mismatch(value, "NextcloudTalkChannelConfig.webhook_host")
        )
        value = data.get("webhookPath")
        self.webhook_path = (
            value if type(value) is str or value is None else mismatch(value, "NextcloudTalkChannelConfig.webhook_path")
        )
        value = data.get("webhookPort")
        self.webhook_port = (
            value if type(value) is str or value is None else mismatch(value, "NextcloudTalkChannelConfig.webhook_port")
        )
        value = data.get("webhookPublicUrl")
        self.webhook_public_url = (
            value
            if type(value) is str or value is None
            else mismatch(value, "NextcloudTalkChannelConfig.webhook_public_url")
        )
        return self
