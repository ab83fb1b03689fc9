from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WhatsappChannelConfig(Model):
    _wire: ClassVar = {
        "app_secret": "appSecret",
        "enabled": "enabled",
        "number_id": "numberId",
        "token": "token",
        "verify_token": "verifyToken",
        "webhook_host": "webhookHost",
        "webhook_path": "webhookPath",
        "webhook_port": "webhookPort",
    }

    app_secret: str | None = None
    enabled: bool | None = None
    number_id: str | None = None
    token: str | None = None
    verify_token: str | None = None
    webhook_host: str | None = None
    webhook_path: str | None = None
    webhook_port: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WhatsappChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("appSecret")
        self.app_secret = (
            value if type(value) is str or value is None else mismatch(value, "WhatsappChannelConfig.app_secret")
        )
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "WhatsappChannelConfig.enabled")
        )
        value = data.get("numberId")
        self.number_id = (
            value if type(value) is str or value is None else mismatch(value, "WhatsappChannelConfig.number_id")
        )
        value = data.get("token")
        self.token = value if type(value) is str or value is None else mismatch(value, "WhatsappChannelConfig.token")
        value = data.get("verifyToken")
        self.verify_token = (
            value if type(value) is str or value is None else mismatch(value, "WhatsappChannelConfig.verify_token")
        )
        value = data.get("webhookHost")
        self.webhook_host = (
            value if type(value) is str or value is None else mismatch(value, "WhatsappChannelConfig.webhook_host")
        )
        value = data.get("webhookPath")
        self.webhook_path = (
            value if type(value) is str or value is None else mismatch(value, "WhatsappChannelConfig.webhook_path")
        )
        value = data.get("webhookPort")
        self.webhook_port = (
            value if type(value) is str or value is None else mismatch(value, "WhatsappChannelConfig.webhook_port")
        )
        return self
