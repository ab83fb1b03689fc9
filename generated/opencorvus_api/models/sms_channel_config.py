from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SMSChannelConfig(Model):
    _wire: ClassVar = {
        "account_sid": "accountSid",
        "auth_token": "authToken",
        "default_to": "defaultTo",
        "enabled": "enabled",
        "from_number": "fromNumber",
        "public_webhook_url": "publicWebhookUrl",
        "webhook_path": "webhookPath",
    }

    account_sid: str | None = None
    auth_token: str | None = None
    default_to: str | None = None
    enabled: bool | None = None
    from_number: str | None = None
    public_webhook_url: str | None = None
    webhook_path: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SMSChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("accountSid")
        self.account_sid = (
            value if type(value) is str or value is None else mismatch(value, "SMSChannelConfig.account_sid")
        )
        value = data.get("authToken")
        self.auth_token = (
            value if type(value) is str or value is None else mismatch(value, "SMSChannelConfig.auth_token")
        )
        value = data.get("defaultTo")
        self.default_to = (
            value if type(value) is str or value is None else mismatch(value, "SMSChannelConfig.default_to")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "SMSChannelConfig.enabled")
        value = data.get("fromNumber")
        self.from_number = (
            value if type(value) is str or value is None else mismatch(value, "SMSChannelConfig.from_number")
        )
        value = data.get("publicWebhookUrl")
        self.public_webhook_url = (
            value if type(value) is str or value is None else mismatch(value, "SMSChannelConfig.public_webhook_url")
        )
        value = data.get("webhookPath")
        self.webhook_path = (
            value if type(value) is str or value is None else mismatch(value, "SMSChannelConfig.webhook_path")
        )
        return self
