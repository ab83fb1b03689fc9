from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class DingTalkChannelConfig(Model):
    _wire: ClassVar = {
        "app_key": "appKey",
        "app_secret": "appSecret",
        "callback_token": "callbackToken",
        "default_webhook": "defaultWebhook",
        "enabled": "enabled",
        "encoding_aes_key": "encodingAesKey",
        "webhook_host": "webhookHost",
        "webhook_path": "webhookPath",
        "webhook_port": "webhookPort",
    }

    app_key: str | None = None
    app_secret: str | None = None
    callback_token: str | None = None
    default_webhook: str | None = None
    enabled: bool | None = None
    encoding_aes_key: str | None = None
    webhook_host: str | None = None
    webhook_path: str | None = None
    webhook_port: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "DingTalkChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("appKey")
        self.app_key = (
            value if type(value) is str or value is None else mismatch(value, "DingTalkChannelConfig.app_key")
        )
        value = data.get("appSecret")
        self.app_secret = (
            value if type(value) is str or value is None else mismatch(value, "DingTalkChannelConfig.app_secret")
        )
        value = data.get("callbackToken")
        self.callback_token = (
            value if type(value) is str or value is None else mismatch(value, "DingTalkChannelConfig.callback_token")
        )
        value = data.get("defaultWebhook")
        self.default_webhook = (
            value if type(value) is str or value is None else mismatch(value, "DingTalkChannelConfig.default_webhook")
        )
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "DingTalkChannelConfig.enabled")
        )
        value = data.get("encodingAesKey")
        self.encoding_aes_key = (
            value if type(value) is str or value is None else mismatch(value, "DingTalkChannelConfig.encoding_aes_key")
        )
        value = data.get("webhookHost")
        self.webhook_host = (
            value if type(value) is str or value is None else mismatch(value, "DingTalkChannelConfig.webhook_host")
        )
        value = data.get("webhookPath")
        self.webhook_path = (
            value if type(value) is str or value is None else mismatch(value, "DingTalkChannelConfig.webhook_path")
        )
        value = data.get("webhookPort")
        self.webhook_port = (
            value if type(value) is str or value is None else mismatch(value, "DingTalkChannelConfig.webhook_port")
        )
        return self
