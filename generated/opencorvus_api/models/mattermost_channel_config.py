from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MattermostChannelConfig(Model):
    _wire: ClassVar = {
        "enabled": "enabled",
        "token": "token",
        "url": "url",
        "webhook_host": "webhookHost",
        "webhook_path": "webhookPath",
        "webhook_port": "webhookPort",
        "webhook_token": "webhookToken",
    }

    enabled: bool | None = None
    token: str | None = None
    url: str | None = None
    webhook_host: str | None = None
    webhook_path: str | None = None
    webhook_port: str | None = None
    webhook_token: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MattermostChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "MattermostChannelConfig.enabled")
        )
        value = data.get("token")
        self.token = value if type(value) is str or value is None else mismatch(value, "MattermostChannelConfig.token")
        value = data.get("url")
        self.url = value if type(value) is str or value is None else mismatch(value, "MattermostChannelConfig.url")
        value = data.get("webhookHost")
        self.webhook_host = (
            value if type(value) is str or value is None else mismatch(value, "MattermostChannelConfig.webhook_host")
        )
        value = data.get("webhookPath")
        self.webhook_path = (
            value if type(value) is str or value is None else mismatch(value, "MattermostChannelConfig.webhook_path")
        )
        value = data.get("webhookPort")
        self.webhook_port = (
            value if type(value) is str or value is None else mismatch(value, "MattermostChannelConfig.webhook_port")
        )
        value = data.get("webhookToken")
        self.webhook_token = (
            value if type(value) is str or value is None else mismatch(value, "MattermostChannelConfig.webhook_token")
        )
        return self
