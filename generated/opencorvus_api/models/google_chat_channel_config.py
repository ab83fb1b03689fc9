from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GoogleChatChannelConfig(Model):
    _wire: ClassVar = {
        "auth_audience": "authAudience",
        "enabled": "enabled",
        "service_account": "serviceAccount",
        "webhook_host": "webhookHost",
        "webhook_path": "webhookPath",
        "webhook_port": "webhookPort",
    }

    auth_audience: str | None = None
    enabled: bool | None = None
    service_account: str | None = None
    webhook_host: str | None = None
    webhook_path: str | None = None
    webhook_port: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GoogleChatChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("authAudience")
        self.auth_audience = (
            value if type(value) is str or value is None else mismatch(value, "GoogleChatChannelConfig.auth_audience")
        )
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "GoogleChatChannelConfig.enabled")
        )
        value = data.get("serviceAccount")
        self.service_account = (
            value if type(value) is str or value is None else mismatch(value, "GoogleChatChannelConfig.service_account")
        )
        value = data.get("webhookHost")
        self.webhook_host = (
            value if type(value) is str or value is None else mismatch(value, "GoogleChatChannelConfig.webhook_host")
        )
        value = data.get("webhookPath")
        self.webhook_path = (
            value if type(value) is str or value is None else mismatch(value, "GoogleChatChannelConfig.webhook_path")
        )
        value = data.get("webhookPort")
        self.webhook_port = (
            value if type(value) is str or value is None else mismatch(value, "GoogleChatChannelConfig.webhook_port")
        )
        return self
