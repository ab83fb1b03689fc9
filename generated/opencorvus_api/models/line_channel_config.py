from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class LineChannelConfig(Model):
    _wire: ClassVar = {
        "enabled": "enabled",
        "secret": "secret",
        "token": "token",
        "webhook_host": "webhookHost",
        "webhook_path": "webhookPath",
        "webhook_port": "webhookPort",
    }

    enabled: bool | None = None
    secret: str | None = None
    token: str | None = None
    webhook_host: str | None = None
    webhook_path: str | None = None
    webhook_port: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "LineChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "LineChannelConfig.enabled")
        value = data.get("secret")
        self.secret = value if type(value) is str or value is None else mismatch(value, "LineChannelConfig.secret")
        value = data.get("token")
        self.token = value if type(value) is str or value is None else mismatch(value, "LineChannelConfig.token")
        value = data.get("webhookHost")
        self.webhook_host = (
            value if type(value) is str or value is None else mismatch(value, "LineChannelConfig.webhook_host")
        )
        value = data.get("webhookPath")
        self.webhook_path = (
            value if type(value) is str or value is None else mismatch(value, "LineChannelConfig.webhook_path")
        )
        value = data.get("webhookPort")
        self.webhook_port = (
            value if type(value) is str or value is None else mismatch(value, "LineChannelConfig.webhook_port")
        )
        return self
