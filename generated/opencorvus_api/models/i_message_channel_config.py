from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IMessageChannelConfig(Model):
    _wire: ClassVar = {"cli_path": "cliPath", "db_path": "dbPath", "enabled": "enabled", "service": "service"}

    cli_path: str | None = None
    db_path: str | None = None
    enabled: bool | None = None
    service: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IMessageChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cliPath")
        self.cli_path = (
            value if type(value) is str or value is None else mismatch(value, "IMessageChannelConfig.cli_path")
        )
        value = data.get("dbPath")
        self.db_path = (
            value if type(value) is str or value is None else mismatch(value, "IMessageChannelConfig.db_path")
        )
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "IMessageChannelConfig.enabled")
        )
        value = data.get("service")
        self.service = (
            value if type(value) is str or value is None else mismatch(value, "IMessageChannelConfig.service")
        )
        return self
