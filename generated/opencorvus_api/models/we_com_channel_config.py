from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WeComChannelConfig(Model):
    _wire: ClassVar = {
        "agent_id": "agentId",
        "corp_id": "corpId",
        "enabled": "enabled",
        "encoding_aes_key": "encodingAesKey",
        "secret": "secret",
        "token": "token",
        "webhook_host": "webhookHost",
        "webhook_path": "webhookPath",
        "webhook_port": "webhookPort",
    }

    agent_id: str | None = None
    corp_id: str | None = None
    enabled: bool | None = None
    encoding_aes_key: str | None = None
    secret: str | None = None
    token: str | None = None
    webhook_host: str | None = None
    webhook_path: str | None = None
    webhook_port: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WeComChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentId")
        self.agent_id = value if type(value) is str or value is None else mismatch(value, "WeComChannelConfig.agent_id")
        value = data.get("corpId")
        self.corp_id = value if type(value) is str or value is None else mismatch(value, "WeComChannelConfig.corp_id")
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "WeComChannelConfig.enabled")
        value = data.get("encodingAesKey")
        self.encoding_aes_key = (
            value if type(value) is str or value is None else mismatch(value, "WeComChannelConfig.encoding_aes_key")
        )
        value = data.get("secret")
        self.secret = value if type(value) is str or value is None else mismatch(value, "WeComChannelConfig.secret")
        value = data.get("token")
        self.token = value if type(value) is str or value is None else mismatch(value, "WeComChannelConfig.token")
        value = data.get("webhookHost")
        self.webhook_host = (
            value if type(value) is str or value is None else mismatch(value, "WeComChannelConfig.webhook_host")
        )
        value = data.get("webhookPath")
        self.webhook_path = (
            value if type(value) is str or value is None else mismatch(value, "WeComChannelConfig.webhook_path")
        )
        value = data.get("webhookPort")
        self.webhook_port = (
            value if type(value) is str or value is None else mismatch(value, "WeComChannelConfig.webhook_port")
        )
        return self
