from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FeishuChannelConfig(Model):
    _wire: ClassVar = {
        "app_id": "appId",
        "app_secret": "appSecret",
        "enabled": "enabled",
        "verification_token": "verificationToken",
        "webhook_host": "webhookHost",
        "webhook_path": "webhookPath",
        "webhook_port": "webhookPort",
    }

    app_id: str | None = None
    app_secret: str | None = None
    enabled: bool | None = None
    verification_token: str | None = None
    webhook_host: str | None = None
    webhook_path: str | None = None
    webhook_port: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FeishuChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("appId")
        self.app_id = value if type(value) is str or value is None else mismatch(value, "FeishuChannelConfig.app_id")
        value = data.get("appSecret")
        self.app_secret = (
            value if type(value) is str or value is None else mismatch(value, "FeishuChannelConfig.app_secret")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "FeishuChannelConfig.enabled")
        value = data.get("verificationToken")
        self.verification_token = (
            value if type(value) is str or value is None else mismatch(value, "FeishuChannelConfig.verification_token")
        )
        value = data.get("webhookHost")
        self.webhook_host = (
            value if type(value) is str or value is None else mismatch(value, "FeishuChannelConfig.webhook_host")
        )
        value = data.get("webhookPath")
        self.webhook_path = (
            value if type(value) is str or value is None else mismatch(value, "FeishuChannelConfig.webhook_path")
        )
        value = data.get("webhookPort")
        self.webhook_port = (
            value if type(value) is str or value is None else mismatch(value, "FeishuChannelConfig.webhook_port")
        )
        return self
