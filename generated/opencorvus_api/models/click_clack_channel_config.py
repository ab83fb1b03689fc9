from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ClickClackChannelConfig(Model):
    _wire: ClassVar = {"base_url": "baseUrl", "enabled": "enabled", "token": "token", "workspace": "workspace"}

    base_url: str | None = None
    enabled: bool | None = None
    token: str | None = None
    workspace: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ClickClackChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("baseUrl")
        self.base_url = (
            value if type(value) is str or value is None else mismatch(value, "ClickClackChannelConfig.base_url")
        )
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "ClickClackChannelConfig.enabled")
        )
        value = data.get("token")
        self.token = value if type(value) is str or value is None else mismatch(value, "ClickClackChannelConfig.token")
        value = data.get("workspace")
        self.workspace = (
            value if type(value) is str or value is None else mismatch(value, "ClickClackChannelConfig.workspace")
        )
        return self
