from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class QQBotChannelConfig(Model):
    _wire: ClassVar = {"app_id": "appId", "client_secret": "clientSecret", "enabled": "enabled"}

    app_id: str | None = None
    client_secret: str | None = None
    enabled: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "QQBotChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("appId")
        self.app_id = value if type(value) is str or value is None else mismatch(value, "QQBotChannelConfig.app_id")
        value = data.get("clientSecret")
        self.client_secret = (
            value if type(value) is str or value is None else mismatch(value, "QQBotChannelConfig.client_secret")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "QQBotChannelConfig.enabled")
        return self
